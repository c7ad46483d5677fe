core_sources += files(
  'catalog.c',
  'export-options.c',
  'export-values.c',
  'export.c',
  'samples.c',
)
core_sources += sample_resources
