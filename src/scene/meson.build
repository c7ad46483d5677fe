core_sources += files(
  'document.c',
  'paint.c',
  'scene.c',
  'text.c',
  'theme.c',
)
