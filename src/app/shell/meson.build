app_sources += files(
  'application.c',
  'keys-dialog.c',
  'window-header.c',
  'window.c',
)
