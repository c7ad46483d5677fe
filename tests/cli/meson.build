foreach topic : ['answers', 'records', 'sage', 'stopping', 'table', 'usage']
  unit_tests += {
    'name': 'cli-' + topic,
    'sources': files('program.c', 'test-@0@.c'.format(topic)),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  }
endforeach
