tools_required = get_option('tests').enabled()
xdotool = find_program('xdotool', required: tools_required)
setxkbmap = find_program('setxkbmap', required: tools_required)
# The system's own Python, since that is where a distribution puts pyatspi.
system_python = find_program('/usr/bin/python3', required: tools_required)
has_pyatspi = system_python.found() and run_command(system_python, '-c',
  'import importlib.util as u; exit(not u.find_spec("pyatspi"))', check: false).returncode() == 0
if tools_required and not has_pyatspi
  error('The end-to-end tests need pyatspi (python3-pyatspi)')
endif

foreach name : ['explore', 'export', 'files', 'frame', 'games', 'gomoku', 'keyboard', 'layout',
                'names', 'own-game', 'strategy']
  if has_display and has_pyatspi and xdotool.found() and setxkbmap.found()
    test('e2e-' + name, with_display,
      args: [system_python.full_path(), '-B', files('test-' + name + '.py'), sarrus, sarrus_cli],
      suite: 'window',
      env: test_env,
      protocol: 'tap',
      timeout: 600,
    )
  else
    test('e2e-' + name, find_program('sh'),
         args: ['-c', 'echo "1..0 # SKIP xvfb-run, xdotool, setxkbmap or pyatspi is missing"'], protocol: 'tap')
  endif
endforeach
