test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  # Under the sanitizers, reading the installed certificates would slow every test of their game.
  'SARRUS_CERTIFICATES': meson.current_build_dir() / 'no-certificates',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
})

# Each folder adds to these. A test is {'name', 'sources'}, and may have 'dependencies',
# 'depends' and 'display'. Its program is built here, one level below the build folder, where the
# core finds the translations.
support_sources = files('support/fixtures.c', 'support/random-record.c')
unit_tests = [{'name': 'layering', 'sources': files('test-layering.c')}]
unit_tests += {'name': 'rings', 'sources': files('test-rings.c')}
# Programs that search the window for faults. Each is run by the target of its name.
searches = []

subdir('base')
subdir('game')
subdir('solve')
subdir('record')
subdir('samples')
subdir('analysis')
subdir('sage')
subdir('games')
subdir('conformance')
subdir('cli')
subdir('fuzz')
subdir('limits')
subdir('export')
subdir('i18n')
subdir('data')
subdir('app')
subdir('races')
subdir('e2e')
subdir('bench')

support_dep = declare_dependency(
  link_with: static_library('test-support', support_sources, dependencies: core_dep),
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

foreach unit : unit_tests
  program = executable('test-' + unit['name'], unit['sources'],
    dependencies: [support_dep, races_dep, unit.get('dependencies', [])])
  test(unit['name'], unit.get('display', false) ? with_display : program,
    args: unit.get('display', false) ? [program] : [],
    depends: unit.get('depends', []),
    suite: unit.get('display', false) ? 'window' : [],
    env: test_env,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

foreach search : searches
  program = executable('test-' + search['name'], search['sources'],
    dependencies: [support_dep, search['dependencies']])
  run_target(search['name'], command: [with_display, program], depends: catalogues, env: test_env)
endforeach
