unit_tests += [
  {'name': 'history', 'sources': files('test-history.c')},
]
