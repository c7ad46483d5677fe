cli_sources += files(
  'convert-command.c',
  'info-command.c',
  'translate-command.c',
)
