core_sources += files('guess.c', 'ideas.c', 'problems.c', 'reasons.c', 'start-names.c')
