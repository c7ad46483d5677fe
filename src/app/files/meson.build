app_sources += files(
  'clipboard.c',
  'document-bar.c',
  'document-guard.c',
  'document-open.c',
  'last-visit.c',
  'recent.c',
  'recovery-offer.c',
)
