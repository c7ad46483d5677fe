core_sources += files(
  'blackboard.c',
  'chocolate.c',
  'figure.c',
  'piece.c',
  'squares.c',
  'stone-heaps.c',
)
