cli_sources += files(
  'source-save.c',
  'source.c',
)
