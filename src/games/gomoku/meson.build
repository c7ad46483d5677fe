core_sources += files(
  'board.c',
  'choice.c',
  'entry.c',
  'ideas.c',
  'paper.c',
  'plate.c',
  'rules.c',
  'state.c',
  'strategies.c',
  'threats.c',
  'values.c',
)
subdir('engine')
subdir('formats')
subdir('gomocup')
