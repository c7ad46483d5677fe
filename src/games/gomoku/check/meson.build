core_sources += files(
  'certificate.c',
  'checker.c',
  'conditions.c',
)
