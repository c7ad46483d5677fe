unit_tests += [
  {'name': 'move-list', 'sources': files('test-move-list.c')},
]
