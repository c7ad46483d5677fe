cli_sources += files(
  'given-values.c', 'source-save.c',
  'source.c',
)
