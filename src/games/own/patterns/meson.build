core_sources += files('grounds.c')
