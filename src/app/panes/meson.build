app_sources += files('panes-plan.c', 'panes.c')
