core_sources += files(
  'expression.c',
  'move-line.c',
  'near-word.c',
  'rulebook.c',
  'scanner.c',
)
