cli_sources += files(
  'program-strategy.c',
  'repair-command.c',
  'trial-options.c',
  'verification-text.c',
  'verify-command.c',
)
