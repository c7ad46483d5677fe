cli_sources += files(
  'engine-command.c',
  'games-command.c',
)
