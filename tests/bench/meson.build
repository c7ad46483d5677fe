sarrus_bench = executable('sarrus-bench',
  'cuts.c',
  'determinant.c',
  'export.c',
  'gomoku-maker.c',
  'gomoku-problems.c',
  'gomoku.c',
  'main.c',
  'measure.c',
  'plain-threats.c',
  'mnk.c',
  'own-boards.c',
  'own.c',
  'records.c',
  'sage.c',
  'small-games.c',
  'stones.c',
  '../games/gomoku/gomocup-peer.c',
  '../games/determinant/plain-determinant.c',
  '../support/plain-solver.c',
  '../games/determinant/random-determinant.c',
  '../games/determinant/without-cuts.c',
  c_args: '-DGOMOKU_POSITIONS="@0@"'.format(meson.current_source_dir() / 'gomoku-positions.tsv'),
  include_directories: include_directories('..'),
  dependencies: [core_dep, json_dep],
)

foreach group : ['determinant', 'export', 'mnk', 'own', 'own-boards', 'records', 'sage', 'small-games',
  'stones']
  benchmark(group, sarrus_bench, args: [sarrus_cli, group], timeout: 600)
endforeach
# These may be given any time, or a file of any length.
foreach group : ['cuts', 'gomoku']
  benchmark(group, sarrus_bench, args: [sarrus_cli, group], timeout: 0)
endforeach

if has_display
  # These programs lie too deep in the build folder to find the schema by themselves.
  schema_env = {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'}

  window_bench = executable('window-bench', 'window.c', harness_sources, '../support/fixtures.c',
    include_directories: include_directories('..'),
    dependencies: app_dep,
  )
  benchmark('window', with_display, args: window_bench, env: schema_env, timeout: 600)

  idle_bench = executable('idle-bench', 'idle.c', harness_sources, rest_sources,
    '../support/fixtures.c',
    include_directories: include_directories('..'),
    dependencies: app_dep,
  )
  benchmark('idle', with_display, args: idle_bench, env: schema_env, timeout: 600)

  stalls_bench = executable('stalls-bench', 'stalls.c', harness_sources, '../support/fixtures.c',
    include_directories: include_directories('..'),
    dependencies: app_dep,
  )
  benchmark('stalls', with_display, args: stalls_bench, env: schema_env, timeout: 600)

  benchmark('start-up', with_display, timeout: 600, args: [
    executable('start-up-bench', 'start-up.c', 'measure.c', dependencies: [gio_dep, json_dep]),
    sarrus,
    executable('empty-window', 'empty-window.c', dependencies: adwaita_dep),
    shared_module('exit-when-ready', 'exit-when-ready.c', dependencies: adwaita_dep),
  ])
endif
