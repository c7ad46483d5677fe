core_sources += files(
  'paint.c',
  'scene.c',
  'text.c',
  'theme.c',
)
