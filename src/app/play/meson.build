app_sources += files(
  'play-actions.c',
  'play-card.c',
  'play-dialog.c',
)
