# Registered by hand, so that only a program that reads the samples carries them.
sample_resources = gnome.compile_resources('sample-resources', 'samples.gresource.xml',
  c_name: 'samples', extra_args: '--manual-register')
