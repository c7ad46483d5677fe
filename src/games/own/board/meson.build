core_sources += files(
  'blackboard.c',
  'chocolate.c',
  'figure.c',
  'piece.c',
  'slabs.c',
  'squares.c',
  'stone-heaps.c',
  'tile-picture.c',
)
