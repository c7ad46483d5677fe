foreach name : ['budgets', 'limits', 'shapes']
  test(name, find_program('python3'),
    args: ['-B', files('test-' + name + '.py'), sarrus_cli, get_option('b_sanitize')],
    depends: sarrus_cli,
    env: test_env,
    protocol: 'tap',
    timeout: 1800,
  )
endforeach
