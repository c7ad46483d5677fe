core_sources += files(
  'problem-set.c',
  'problem.c',
  'reasons.c',
  'short-win.c',
)
