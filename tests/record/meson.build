unit_tests += [
  {'name': 'history', 'sources': files('test-history.c')},
  {'name': 'record-files', 'sources': files('test-files.c')},
  {'name': 'record-forms', 'sources': files('reading.c', 'test-forms.c')},
  {'name': 'record-reading', 'sources': files('reading.c', 'test-reading.c')},
  {'name': 'record-round-trip', 'sources': files('reading.c', 'test-round-trip.c')},
  {
    'name': 'saved-forms',
    'sources': files('test-saved-forms.c', '../cli/program.c'),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  },
]
