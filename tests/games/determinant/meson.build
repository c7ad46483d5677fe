support_sources += files('plain-determinant.c', 'random-determinant.c')

foreach topic : ['article', 'counts', 'figures', 'kernels', 'oracle', 'rules', 'stop']
  unit_tests += {'name': 'determinant-' + topic, 'sources': files('test-' + topic + '.c')}
endforeach
unit_tests += {'name': 'determinant-cuts', 'sources': files('test-cuts.c', 'without-cuts.c')}
