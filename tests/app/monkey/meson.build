x11_deps = [dependency('gtk4-x11', required: get_option('tests').enabled(), include_type: 'system'),
            dependency('x11', required: get_option('tests').enabled(), include_type: 'system')]

stood_in_for = []
foreach function : ['dialogs_save_file', 'dialogs_save_file_in', 'dialogs_open_file',
                    'dialogs_choose_folder', 'report_print']
  stood_in_for += '-Wl,--wrap=' + function
endforeach

# Not a test of the suite: a seed does not fix the pace of the solvers, so no two runs are alike.
if has_display and x11_deps[0].found() and x11_deps[1].found()
  searches += {
    'name': 'monkey',
    'sources': [harness_sources,
                files('choosers.c', 'controls.c', 'invariants.c', 'journal.c', 'keys.c', 'main.c',
                      'pointer.c', 'quarks.c', 'records.c', 'screen.c')],
    'dependencies': [app_dep, x11_deps, declare_dependency(link_args: stood_in_for)],
  }
endif
