core_sources += files(
  'board.c',
  'determinant-board.c',
  'determinant-overview.c',
  'determinant-products.c',
  'graph.c',
  'headline.c',
  'move-table.c',
  'move-tree.c',
  'tree-layout.c',
  'verdict-mark.c',
)
subdir('print')
