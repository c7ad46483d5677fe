app_sources += files(
  'clipboard.c',
  'document-bar.c',
  'document-guard.c',
  'document-open.c',
  'info-dialog.c',
  'recent.c',
  'recovery-offer.c',
)
