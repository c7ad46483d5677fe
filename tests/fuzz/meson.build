fuzz_sources = files(
  'check-certificate.c',
  'check-engine.c', 'check-handbook.c', 'check-moves.c', 'check-record.c', 'check-rules.c',
  'check-spec.c', 'targets.c',
)
fuzz_dep = declare_dependency(link_with: cli_lib)

unit_tests += {
  'name': 'fuzz-replay',
  'sources': [fuzz_sources, files('test-replay.c')],
  'dependencies': fuzz_dep,
}

# Only clang can link it; the script "run" sets up a build for that.
executable('fuzzer', 'fuzzer.c', fuzz_sources,
  link_args: '-fsanitize=fuzzer',
  dependencies: [core_dep, fuzz_dep],
  build_by_default: false,
)
