core_sources += files(
  'catalog.c',
  'export.c',
  'samples.c',
)
core_sources += sample_resources
