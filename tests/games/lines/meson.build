foreach topic : ['disguises', 'rules']
  unit_tests += {'name': 'lines-' + topic, 'sources': files('test-' + topic + '.c')}
endforeach
