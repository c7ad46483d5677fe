foreach name : ['explanation', 'levels']
  unit_tests += {'name': name, 'sources': files('test-' + name + '.c', '../conformance/samples.c')}
endforeach
unit_tests += {'name': 'article', 'sources': files('test-article.c')}
unit_tests += {'name': 'proof-tree', 'sources': files('test-proof-tree.c')}
unit_tests += {'name': 'threats', 'sources': files('test-threats.c')}
unit_tests += {'name': 'problems', 'sources': files('test-problems.c')}
