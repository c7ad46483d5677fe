core_sources += files(
  'count-text.c',
  'error.c',
  'file-save.c',
  'i18n.c',
  'language.c',
  'sandbox.c',
  'signal-hold.c',
)
