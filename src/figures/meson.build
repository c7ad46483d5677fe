core_sources += files(
  'board.c',
  'determinant-board.c',
  'determinant-overview.c',
  'determinant-products.c',
  'graph.c',
  'verdict-mark.c',
)
subdir('print')
