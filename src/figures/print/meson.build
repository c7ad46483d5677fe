core_sources += files(
  'diagram.c',
  'flow.c',
  'print-board.c',
  'print-job.c',
  'print-table.c',
  'report.c',
  'study-tables.c',
)
