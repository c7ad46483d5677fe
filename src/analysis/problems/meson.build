core_sources += files(
  'losing.c', 'problem-set.c', 'variants.c',
  'problem.c',
  'reasons.c',
  'short-win.c',
)
