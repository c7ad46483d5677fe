cli_sources += files(
  'command.c',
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
