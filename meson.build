project('sarrus', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# Flatpak needs the id spelt out in its manifest, so that is the one place where it is set.
app_id = run_command(find_program('python3'), files('flatpak/manifest.py'), 'get', 'id',
  check: true).stdout().strip()
# What Meson has read, it watches for changes.
import('fs').read('flatpak' / app_id + '.json')

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DG_LOG_DOMAIN="sarrus"',
  # Debian 12 is the floor: nothing newer compiles, and nothing deprecated since then warns.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wdouble-promotion', '-Wformat=2', '-Wimplicit-fallthrough', '-Wmissing-prototypes',
    '-Wpointer-arith', '-Wshadow', '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave optional fields out.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
    # Vector types never cross a library's boundary, so notes on their ABI are noise.
    '-Wno-psabi',
  ),
  language: 'c',
)

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')
gmp_dep = dependency('gmp', include_type: 'system')
uchardet_dep = dependency('uchardet', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pango_dep = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
pango_fc_dep = dependency('pangofc', include_type: 'system')
png_dep = dependency('libpng', include_type: 'system')
cairo_ft_dep = dependency('cairo-ft', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
source_view_dep = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')
math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')

subdir('data')
subdir('docs')
subdir('po')
subdir('ui')
subdir('src')
if get_option('tests').allowed()
  subdir('tests')
endif

# Each is skipped when DESTDIR is set.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
