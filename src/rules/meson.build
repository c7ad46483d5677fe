core_sources += files(
  'determinant.c',
  'disguises.c',
  'gomoku-state.c',
  'gomoku.c',
  'lines-forecast.c',
  'lines.c',
  'stones.c',
  'tictactoe.c',
)
