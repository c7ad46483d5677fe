app_resources = gnome.compile_resources('resources',
  configure_file(input: 'sarrus.gresource.xml', output: 'sarrus.gresource.xml',
    configuration: {'APP_ID': app_id}),
  source_dir: ['.', '../data'],
  c_name: 'sarrus',
)
