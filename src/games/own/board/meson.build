core_sources += files(
  'blackboard.c',
  'chocolate.c',
  'figure.c',
  'piece.c',
  'stone-heaps.c',
)
