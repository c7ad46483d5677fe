sarrus_bench = executable('sarrus-bench',
  'determinant.c',
  'main.c',
  'measure.c',
  'records.c',
  'sage.c',
  'small-games.c',
  'stones.c',
  '../support/plain-determinant.c',
  '../support/plain-solver.c',
  '../support/random-determinant.c',
  include_directories: include_directories('..'),
  dependencies: [core_dep, json_dep],
)

foreach group : ['determinant', 'records', 'sage', 'small-games', 'stones']
  benchmark(group, sarrus_bench, args: [sarrus_cli, group], timeout: 600)
endforeach

if has_display
  window_bench = executable('window-bench', 'window.c', harness_sources, '../support/fixtures.c',
    include_directories: include_directories('..'),
    dependencies: app_dep,
  )
  benchmark('window', with_display, args: window_bench, timeout: 600)
endif
