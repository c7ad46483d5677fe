core_sources += files(
  'box.c',
  'evaluate.c',
  'graph.c',
  'heap-sum.c',
  'map-sweep.c',
  'moves.c',
  'rays.c',
  'retrograde.c',
  'solver.c',
  'starts.c',
  'state.c',
  'sweep.c',
)
