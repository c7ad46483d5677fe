core_sources += files(
  'blame.c',
  'determinant-strategies.c',
  'handbook.c',
  'lines-strategies.c',
  'play-graph.c',
  'repair-plan.c',
  'repair.c',
  'stones-strategies.c',
  'strategy.c',
  'trial.c',
  'verification.c',
)
