cli_sources += files(
  'given-marks.c',
  'given-values.c',
  'source-save.c',
  'source.c',
)
