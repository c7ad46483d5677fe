support_sources += files('../support/plain-solver.c')

unit_tests += {
  'name': 'conformance',
  'sources': files('figures.c', 'main.c', 'rules.c', 'samples.c', 'values.c'),
}
