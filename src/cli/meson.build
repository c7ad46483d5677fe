cli_sources = files(
  'annotate-command.c',
  'article-command.c',
  'convert-command.c',
  'games-command.c',
  'handover.c',
  'help.c',
  'info-command.c',
  'json.c',
  'mistake-notes.c',
  'option-table.c',
  'output.c',
  'program-strategy.c',
  'progress-line.c',
  'repair-command.c',
  'request.c',
  'solution-text.c',
  'solve-command.c',
  'source-save.c',
  'source.c',
  'stats-command.c',
  'table-command.c',
  'text-table.c',
  'translate-command.c',
  'trial-options.c',
  'verification-text.c',
  'verify-command.c',
  'work.c',
)

# The commands that need Pango and cairo; handover.h tells why they are kept apart.
cli_drawing_sources = files(
  'export-command.c',
)
