core_sources += files(
  'catalog.c',
  'export-batch.c',
  'export-options.c',
  'export-presets.c',
  'export-script.c',
  'export-values.c',
  'export.c',
  'samples.c',
)
core_sources += sample_resources
