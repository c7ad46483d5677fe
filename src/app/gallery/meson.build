app_sources += files(
  'game-gallery.c',
  'new-game-dialog.c',
  'option-row.c',
  'samples-dialog.c',
)
