core_sources += files(
  'plate.c',
)
