core_sources += files(
  'book.c',
  'engine.c',
  'shelf.c',
  'unfold.c',
)
