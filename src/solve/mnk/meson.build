core_sources += files(
  'board.c',
  'engine.c',
  'play.c',
  'prover-256.c',
  'prover-64.c',
  'prover-704.c',
  'study.c',
)
