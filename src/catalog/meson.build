core_sources += files(
  'catalog.c',
  'export.c',
)
