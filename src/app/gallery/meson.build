app_sources += files(
  'game-gallery.c',
  'games-dialog.c',
  'sample-shelves.c',
)
