sarrus_bench = executable('sarrus-bench',
  'determinant.c',
  'main.c',
  'measure.c',
  '../support/plain-determinant.c',
  '../support/random-determinant.c',
  include_directories: include_directories('..'),
  dependencies: [core_dep, json_dep],
)

foreach group : ['determinant']
  benchmark(group, sarrus_bench, args: [sarrus_cli, group], timeout: 600)
endforeach
