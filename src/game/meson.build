core_sources += files(
  'cell-name.c',
  'game.c',
  'line.c',
  'list-scanner.c',
  'move-list.c',
  'notation.c',
  'option.c',
  'position-text.c',
  'position.c',
  'result.c',
  'spec.c',
)
