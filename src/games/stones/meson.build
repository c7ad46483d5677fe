core_sources += files(
  'board.c',
  'census.c',
  'entry.c',
  'ideas.c',
  'labelling.c',
  'map.c',
  'problems.c',
  'rules.c',
  'solutions.c',
  'strategies.c',
)
subdir('engine')
