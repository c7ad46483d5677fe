manual_resources = gnome.compile_resources('manual-resources', 'manual.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'manual',
)
