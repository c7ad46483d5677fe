core_sources += files(
  'census-table.c',
  'census-tallies.c',
  'census-walk.c',
  'census.c',
  'engine.c',
  'generic-prover.c',
  'generic-table.c',
  'generic.c',
  'monitor.c',
  'proof.c',
  'search.c',
  'solution.c',
)
