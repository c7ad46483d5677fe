core_sources += files(
  'completions.c',
  'engine.c',
  'kernels-fastest.c',
  'kernels-portable.c',
  'node.c',
  'prover.c',
  'table.c',
)
