core_sources += files(
  'engine.c',
  'heap-table.c',
  'sum.c',
)
