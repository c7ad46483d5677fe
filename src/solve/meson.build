core_sources += files(
  'engine.c',
  'monitor.c',
  'search.c',
  'solution.c',
)
subdir('determinant')
