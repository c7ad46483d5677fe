foreach name : ['explanation', 'levels']
  unit_tests += {'name': name, 'sources': files('test-' + name + '.c', '../conformance/samples.c')}
endforeach
unit_tests += {'name': 'proof-tree', 'sources': files('test-proof-tree.c')}
unit_tests += {'name': 'problems', 'sources': files('test-problems.c')}
unit_tests += {'name': 'map-lesson', 'sources': files('test-map-lesson.c')}
unit_tests += {'name': 'pattern', 'sources': files('test-pattern.c')}
unit_tests += {'name': 'problem-seeds', 'sources': files('test-problem-seeds.c')}
