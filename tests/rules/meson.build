unit_tests += [
  {'name': 'census', 'sources': files('test-census.c')},
  {'name': 'determinant-counts', 'sources': files('test-determinant-counts.c')},
  {'name': 'determinant-rules', 'sources': files('test-determinant.c')},
  {'name': 'disguises', 'sources': files('test-disguises.c')},
  {'name': 'gomoku-rules', 'sources': files('test-gomoku.c')},
  {'name': 'lines', 'sources': files('test-lines.c')},
  {'name': 'stones-rules', 'sources': files('test-stones.c')},
]
