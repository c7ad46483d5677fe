foreach topic : ['verify', 'handbook', 'reader', 'cycles']
  unit_tests += {'name': 'sage-' + topic, 'sources': files('rig.c', 'test-@0@.c'.format(topic))}
endforeach
