core_sources += files(
  'board-moves.c',
  'editor.c',
  'entry.c',
  'filing.c',
  'formats.c',
  'map.c',
  'painter.c',
  'rules.c',
  'solving.c',
  'spec.c',
)
subdir('editing')
subdir('engine')
subdir('masks')
subdir('notation')
subdir('patterns')
subdir('teaching')
