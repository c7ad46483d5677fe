foreach topic : ['answers', 'gomoku', 'records', 'sage', 'stopping', 'usage']
  unit_tests += {
    'name': 'cli-' + topic,
    'sources': files('program.c', 'test-@0@.c'.format(topic)),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  }
endforeach

unit_tests += {
  'name': 'cli-engine',
  'sources': files('program.c', 'test-engine.c'),
  'dependencies': [json_dep, declare_dependency(link_with: cli_lib)],
  'depends': [sarrus_cli],
}
unit_tests += {
  'name': 'cli-engine-games',
  'sources': files('test-engine-games.c', '../support/gomocup-peer.c'),
  'depends': [sarrus_cli, pbrain],
}
