core_sources += files(
  'audience.c',
  'count-text.c',
  'error.c',
  'file-load.c',
  'file-save.c',
  'i18n.c',
  'language.c',
  'sandbox.c',
  'signal-hold.c',
  'text.c',
)
