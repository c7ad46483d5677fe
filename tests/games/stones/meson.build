unit_tests += [
  {'name': 'stones-rules', 'sources': files('test-rules.c')},
  {'name': 'stones-map', 'sources': files('test-map.c')},
  {'name': 'stones-oracle', 'sources': files('test-oracle.c')},
  {
    'name': 'stones-figures',
    'sources': files('../../cli/program.c', 'test-figures.c'),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  },
]
