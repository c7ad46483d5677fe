app_sources += files(
  'play-card.c',
  'play-dialog.c',
)
