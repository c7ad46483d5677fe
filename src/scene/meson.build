core_sources += files(
  'contrast.c',
  'missing-letters.c',
  'neighbour.c',
  'no-break-spaces.c',
  'open-fonts.c',
  'paint.c',
  'plain-table.c',
  'printout.c',
  'scene.c',
  'text.c',
  'theme.c',
  'typing.c',
)
subdir('write')
