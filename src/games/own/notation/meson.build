core_sources += files(
  'expression.c',
  'lines.c',
  'move-line.c',
  'near-word.c',
  'scanner.c',
)
