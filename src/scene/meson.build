core_sources += files(
  'binding.c',
  'contrast.c',
  'document.c',
  'missing-letters.c',
  'neighbour.c',
  'open-fonts.c',
  'paint.c',
  'plain-table.c',
  'scene.c',
  'text.c',
  'theme.c',
  'typing.c',
)
subdir('write')
