app_sources += files(
  'camera.c',
  'dialogs.c',
  'fitted-scroller.c',
  'gallery-card.c',
  'latin-keys.c',
  'lazy-menu.c',
  'option-row.c',
  'progress-text.c',
  'scene-target.c',
  'scene-view.c',
  'spoken-names.c',
  'text-scale.c',
)
