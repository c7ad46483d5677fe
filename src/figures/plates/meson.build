core_sources += files(
  'cards-plate.c',
  'cell-plate.c',
  'determinant-plate.c',
  'gomoku-plate.c',
  'jam-plate.c',
  'marks-plate.c',
  'plate.c',
  'stones-plate.c',
)
