unit_tests += {'name': 'sandbox', 'sources': files('test-sandbox.c')}
