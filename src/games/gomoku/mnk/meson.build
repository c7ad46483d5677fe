core_sources += files(
  'board.c',
  'engine.c',
  'job.c',
  'play.c',
  'prover-256.c',
  'prover-64.c',
  'prover-704.c',
  'relay.c',
  'study.c',
)
