unit_tests += [
  {'name': 'census', 'sources': files('test-census.c')},
  {'name': 'generic', 'sources': files('test-generic.c')},
  {
    'name': 'generic-figures',
    'sources': files('../cli/program.c', 'test-generic-figures.c'),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  },
]
