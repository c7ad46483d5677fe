app_icon = configure_file(input: 'icons/sarrus.svg', output: app_id + '.svg', copy: true,
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
subdir('samples')
