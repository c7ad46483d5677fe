app_sources += files(
  'application.c',
  'keys-dialog.c',
  'preferences.c',
  'window-header.c',
  'window.c',
)
