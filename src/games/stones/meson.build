core_sources += files(
  'board.c',
  'census.c',
  'entry.c',
  'ideas.c',
  'labelling.c',
  'plate.c',
  'problems.c',
  'rules.c',
  'strategies.c',
  'tray.c',
)
subdir('engine')
