core_sources += files(
  'determinant.c',
)
