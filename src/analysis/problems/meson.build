core_sources += files(
  'determinant-problems.c',
  'jam-problems.c',
  'problem-set.c',
  'problem.c',
  'reasons.c',
  'row-problems.c',
  'row-search.c',
  'short-win.c',
  'stones-problems.c',
)
