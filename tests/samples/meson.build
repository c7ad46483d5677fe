unit_tests += [
  {'name': 'samples', 'sources': files('claims.c', 'tables.c', 'test-samples.c')},
]
