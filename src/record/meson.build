core_sources += files(
  'collection.c',
  'history.c',
  'markup.c',
  'node.c',
  'record.c',
  'step.c',
)
