core_sources += files(
  'census.c',
  'engine.c',
  'heap-table.c',
  'sum.c',
)
