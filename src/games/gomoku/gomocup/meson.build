core_sources += files(
  'brain.c',
  'budget.c',
  'line.c',
)
