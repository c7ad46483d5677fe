core_sources += files(
  'blackboard.c',
  'chocolate.c',
  'figure.c',
  'offers.c',
  'piece.c',
  'slabs.c',
  'squares-moves.c',
  'squares.c',
  'stone-heaps.c',
  'tile-picture.c',
)
