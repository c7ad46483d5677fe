unit_tests += [
  {'name': 'export-printout', 'sources': files('files.c', 'test-printout.c')},
  {'name': 'export-layout', 'sources': files('exports.c', 'test-layout.c')},
  {'name': 'export-fonts', 'sources': files('test-fonts.c')},
  {
    'name': 'export-command',
    'sources': files('../cli/program.c', 'test-command.c'),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  },
]

readers_required = get_option('tests').enabled()
poppler_dep = dependency('poppler-glib', required: readers_required, include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52', required: readers_required,
                      include_type: 'system')
foreach name, sources : {
  'export-formats': ['test-formats.c'],
  'export-read-back': ['exports.c', 'test-read-back.c'],
  'export-every-kind': ['subjects.c', 'test-every-kind.c'],
  'export-tex': ['subjects.c', 'test-tex.c'],
}
  if poppler_dep.found() and rsvg_dep.found()
    unit_tests += {
      'name': name,
      'sources': files('files.c', 'readers.c', sources),
      'dependencies': [poppler_dep, rsvg_dep],
      'depends': catalogues,
    }
  else
    test(name, find_program('sh'),
         args: ['-c', 'echo "1..0 # SKIP poppler-glib or librsvg is missing"'], protocol: 'tap')
  endif
endforeach
unit_tests += {'name': 'cropping', 'sources': files('test-cropping.c')}
unit_tests += [
  {'name': 'strategy-figures', 'sources': files('test-strategy-figures.c')},
  {'name': 'tables', 'sources': files('test-tables.c')},
  {'name': 'tidy-layout', 'sources': files('test-tidy-layout.c')},
  {'name': 'trees', 'sources': files('test-trees.c')},
]
unit_tests += {'name': 'export-pages', 'sources': files('test-pages.c')}
unit_tests += {'name': 'export-boards', 'sources': files('test-boards.c')}
unit_tests += {'name': 'export-marks', 'sources': files('test-marks.c')}
unit_tests += {'name': 'export-maps', 'sources': files('test-maps.c')}
unit_tests += {'name': 'worksheet', 'sources': files('test-worksheet.c')}
