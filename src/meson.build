config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('APP_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('SCHEMA_DIR', get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas')
config.set_quoted('CERTIFICATE_DIR',
  get_option('prefix') / get_option('datadir') / meson.project_name() / 'certificates')
configure_file(output: 'config.h', configuration: config)

# Each folder adds its files to core_sources, in the order of the layers.
core_sources = [custom_target(input: catalogues, output: ['catalogues.h', 'language-words.h'],
  command: [find_program('python3'), files('../data/tabulate-catalogues.py'), '@OUTPUT@', '@INPUT@'])]
subdir('base')
subdir('game')
subdir('solve')
subdir('record')
subdir('analysis')
subdir('scene')
subdir('figures')
subdir('export')
subdir('games')
subdir('catalog')

core_deps = [gio_dep, uchardet_dep, gmp_dep, pango_dep, pango_fc_dep, cairo_ft_dep, png_dep,
  math_dep, threads_dep]
core_dep = declare_dependency(
  link_with: static_library('sarrus-core', core_sources, dependencies: core_deps),
  include_directories: include_directories('.'),
  dependencies: core_deps,
)

subdir('cli')
cli_lib = static_library('sarrus-commands', cli_sources,
  dependencies: [core_dep, json_dep, gio_unix_dep])
sarrus_cli = executable('sarrus-cli', 'cli/main.c',
  link_with: cli_lib, dependencies: [core_dep, json_dep], install: true)
pbrain = executable('pbrain-sarrus', 'cli/pbrain.c',
  link_with: cli_lib, dependencies: [core_dep, json_dep], install: true)

subdir('app')
# Linked whole, or the linker would drop the resources, which nothing calls.
app_dep = declare_dependency(
  sources: compiled_schema,
  link_whole: static_library('sarrus-app', app_sources, app_resources, manual_resources,
    dependencies: [core_dep, adwaita_dep]),
  # The only files that see GtkSourceView.
  link_with: static_library('sarrus-source-view',
    'app/map/rules-completion.c', 'app/map/rules-text.c',
    dependencies: [core_dep, adwaita_dep, source_view_dep]),
  dependencies: [core_dep, adwaita_dep],
)
sarrus = executable('sarrus', 'app/main.c', dependencies: app_dep, install: true)
