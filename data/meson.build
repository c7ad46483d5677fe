datadir = get_option('datadir')
fs = import('fs')

# Unlike i18n.merge_file(), these targets are made anew when a catalogue changes.
merge = [find_program('msgfmt'), '-d', meson.project_source_root() / 'po', '--template=@INPUT@',
         '-o', '@OUTPUT@']
po_files = []
foreach language : fs.read('../po/LINGUAS').split()
  po_files += files('../po' / language + '.po')
endforeach

install_data('icons/sarrus.svg', rename: app_id + '.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons/sarrus-symbolic.svg', rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps')

desktop_file = custom_target(command: [merge, '--desktop'], depend_files: po_files,
  input: configure_file(input: 'sarrus.desktop.in', output: 'sarrus.desktop.in',
    configuration: {'APP_ID': app_id}),
  output: app_id + '.desktop', install: true, install_dir: datadir / 'applications')

# A part of the metainfo that lacks its address is left in a comment.
metainfo_template = files('sarrus.metainfo.xml.in')
metainfo_values = {'APP_ID': app_id, 'DEVELOPER_ID': fs.stem(app_id)}
foreach option : ['homepage', 'screenshots']
  address = get_option(option)
  metainfo_values += {
    option.to_upper(): address,
    'IF_' + option.to_upper(): address == '' ? '<!--' : '',
    'END_' + option.to_upper(): address == '' ? '-->' : '',
  }
endforeach
metainfo_file = custom_target(command: [merge, '--xml'], depend_files: po_files,
  input: configure_file(input: metainfo_template, output: 'sarrus.metainfo.xml.in',
    configuration: metainfo_values),
  output: app_id + '.metainfo.xml', install: true, install_dir: datadir / 'metainfo')

mime_file = custom_target(command: [merge, '--xml'], depend_files: po_files,
  input: 'sarrus.mime.xml.in',
  output: app_id + '.xml', install: true, install_dir: datadir / 'mime/packages')

schema = configure_file(input: 'sarrus.gschema.xml.in', output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'APP_PATH': app_id.replace('.', '/')},
  install_dir: datadir / 'glib-2.0/schemas')
# For the programs that run from the build folder.
compiled_schema = custom_target(input: schema, output: 'gschemas.compiled', build_by_default: true,
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'])

install_man('man/sarrus.1', 'man/sarrus-cli.1', 'man/pbrain-sarrus.1')

subdir('certificates')
subdir('samples')
