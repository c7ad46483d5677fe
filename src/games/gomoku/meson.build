core_sources += files(
  'board.c',
  'choice.c',
  'entry.c',
  'ideas.c',
  'paper.c',
  'row-problems.c',
  'row-search.c',
  'rules.c',
  'state.c',
  'strategies.c',
  'threats.c',
)
subdir('engine')
subdir('formats')
subdir('gomocup')
subdir('mnk')
