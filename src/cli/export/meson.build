cli_sources += files(
  'export-command.c',
  'export-flags.c',
)
