unit_tests += [
  {'name': 'move-list', 'sources': files('test-move-list.c')},
  {'name': 'spec', 'sources': files('test-spec.c')},
]
