unit_tests += {'name': 'own-editing', 'sources': files('test-editing.c'), 'depends': catalogues}
