support_sources += files('../support/plain-determinant.c', '../support/random-determinant.c')

unit_tests += [
  {'name': 'determinant-figures', 'sources': files('test-determinant-figures.c')},
  {'name': 'determinant-kernels', 'sources': files('test-determinant-kernels.c')},
  {'name': 'determinant-oracle', 'sources': files('test-determinant-oracle.c')},
  {'name': 'determinant-stop', 'sources': files('test-determinant-stop.c')},
]

unit_tests += [
  {'name': 'generic', 'sources': files('test-generic.c')},
  {
    'name': 'generic-figures',
    'sources': files('../cli/program.c', 'test-generic-figures.c'),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  },
]

unit_tests += [
  {'name': 'gomoku-prover', 'sources': files('test-gomoku.c', '../support/proof-checker.c')},
  {'name': 'mnk', 'sources': files('test-mnk.c')},
]

unit_tests += [
  {'name': 'stones-oracle', 'sources': files('test-stones-oracle.c')},
  {
    'name': 'stones-figures',
    'sources': files('../cli/program.c', 'test-stones-figures.c'),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  },
]
