core_sources += files(
  'guess.c',
  'ideas.c',
  'mirror.c',
  'problems.c',
  'reasons.c',
  'start-names.c',
  'strategies.c',
)
