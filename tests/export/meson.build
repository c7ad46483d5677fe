unit_tests += [
  {'name': 'export-document', 'sources': files('exports.c', 'test-document.c')},
  {'name': 'export-layout', 'sources': files('exports.c', 'test-layout.c')},
  {
    'name': 'export-command',
    'sources': files('../cli/program.c', 'test-command.c'),
    'dependencies': json_dep,
    'depends': [sarrus_cli, sarrus_cli_draw],
  },
]

readers_required = get_option('tests').enabled()
poppler_dep = dependency('poppler-glib', required: readers_required, include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52', required: readers_required,
                      include_type: 'system')
if poppler_dep.found() and rsvg_dep.found()
  unit_tests += {
    'name': 'export-read-back',
    'sources': files('exports.c', 'test-read-back.c'),
    'dependencies': [poppler_dep, rsvg_dep],
  }
else
  test('export-read-back', find_program('sh'),
       args: ['-c', 'echo "1..0 # SKIP poppler-glib or librsvg is missing"'], protocol: 'tap')
endif
unit_tests += {'name': 'roaming', 'sources': files('test-roaming.c')}
unit_tests += [
  {'name': 'tables', 'sources': files('test-tables.c')},
  {'name': 'tidy-layout', 'sources': files('test-tidy-layout.c')},
  {'name': 'trees', 'sources': files('test-trees.c')},
]
