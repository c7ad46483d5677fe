core_sources += files(
  'cards-board.c',
  'disguises.c',
  'entry.c',
  'forecast.c',
  'ideas.c',
  'jam-board.c',
  'jam-problems.c',
  'marks-board.c',
  'rules.c',
  'strategies.c',
  'tictactoe.c',
)
