core_sources += files(
  'expression.c',
  'lines.c',
  'move-line.c',
  'near-word.c',
  'picture.c',
  'scanner.c',
  'stamps.c',
)
