cli_sources += files(
  'annotate-command.c',
  'article-command.c',
  'cell-groups.c',
  'certificate-commands.c',
  'map-output.c',
  'map-query.c',
  'mistake-notes.c',
  'proof-file.c',
  'solution-text.c',
  'solve-command.c',
  'stats-command.c',
  'table-command.c',
)
