harness_sources = files('harness.c')
rest_sources = files('rest.c')
with_display = find_program('with-display')

has_display = true
foreach tool : ['xvfb-run', 'xauth', 'dbus-run-session']
  found = find_program(tool, required: get_option('tests').enabled()).found()
  has_display = has_display and found
endforeach

unit_tests += [
  {'name': 'contrast', 'sources': files('test-contrast.c')},
  {'name': 'panes', 'sources': files('test-panes.c'), 'dependencies': app_dep},
  {'name': 'settings', 'sources': files('test-settings.c'), 'dependencies': app_dep},
  {'name': 'tree-layout', 'sources': files('test-tree-layout.c')},
  {
    'name': 'document',
    'sources': [harness_sources, files('test-document.c')],
    'dependencies': app_dep,
  },
  {
    'name': 'prover',
    'sources': [harness_sources, files('test-prover.c')],
    'dependencies': app_dep,
  },
  {
    'name': 'session',
    'sources': [harness_sources, files('test-session.c')],
    'dependencies': app_dep,
  },
]

foreach name : ['camera', 'classroom', 'editing', 'icons', 'idle', 'learning', 'manual', 'map-page', 'report',
                'rules-panel', 'strategy-page', 'window']
  is_report = name == 'report'
  if has_display
    unit_tests += {
      'name': name,
      'sources': [harness_sources, files('test-' + name + '.c'),
                  is_report ? files('report-rig.c') : [], name == 'idle' ? rest_sources : []],
      'dependencies': app_dep,
      'depends': is_report ? [sarrus_cli, catalogues] : [],
      'display': true,
    }
  else
    test(name, find_program('sh'),
         args: ['-c', 'echo "1..0 # SKIP xvfb-run or dbus-run-session is missing"'], protocol: 'tap')
  endif
endforeach

subdir('monkey')
