core_sources += files(
  'batch.c',
  'entry.c',
  'export.c',
  'options.c',
  'presets.c',
  'script.c',
  'values.c',
)
