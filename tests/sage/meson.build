foreach topic : ['verify', 'handbook', 'reader']
  unit_tests += {'name': 'sage-' + topic, 'sources': files('rig.c', 'test-@0@.c'.format(topic))}
endforeach
