core_sources += files(
  'cell-name.c',
  'determinant.c',
  'disguises.c',
  'lines.c',
  'tictactoe.c',
)
