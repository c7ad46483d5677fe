sample_resources = gnome.compile_resources('sample-resources', 'samples.gresource.xml',
  c_name: 'samples')
