app_sources += files(
  'game-gallery.c',
  'new-game-dialog.c',
  'samples-dialog.c',
)
