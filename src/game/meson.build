core_sources += files(
  'count-text.c',
  'error.c',
  'file-save.c',
  'game.c',
  'i18n.c',
  'line.c',
  'move-list.c',
  'notation.c',
  'option.c',
  'position.c',
  'result.c',
  'spec.c',
)
