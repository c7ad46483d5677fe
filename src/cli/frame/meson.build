cli_sources += files(
  'dispatch.c',
  'help.c',
  'json.c',
  'option-table.c',
  'output.c',
  'progress-line.c',
  'request.c',
  'text-table.c',
  'work.c',
)
