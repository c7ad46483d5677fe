core_sources += files(
  'catalog.c',
  'samples.c',
)
core_sources += sample_resources
