core_sources += files(
  'document.c',
  'neighbour.c',
  'paint.c',
  'plain-table.c',
  'scene.c',
  'text.c',
  'theme.c',
  'typing.c',
)
