foreach tool : ['desktop-file-validate', 'appstreamcli', 'update-mime-database', 'gio', 'xmllint',
                'rsvg-convert', 'mandoc']
  find_program(tool, required: get_option('tests').enabled())
endforeach

published_metainfo = configure_file(input: metainfo_template, output: app_id + '.metainfo.xml',
  configuration: metainfo_values + {
    'HOMEPAGE': 'https://example.org', 'IF_HOMEPAGE': '', 'END_HOMEPAGE': '',
    'SCREENSHOTS': 'https://example.org/screenshots', 'IF_SCREENSHOTS': '', 'END_SCREENSHOTS': '',
  })

test('data-desktop', find_program('test-desktop.sh'),
  args: [meson.project_source_root(), app_id, meson.project_version(), get_option('screenshots'),
         desktop_file, metainfo_file, published_metainfo, mime_file],
  env: test_env,
  protocol: 'tap',
  timeout: 600,
)
test('data-manifest', find_program('test-manifest.sh'),
  args: [meson.project_source_root(), app_id],
  env: test_env,
  protocol: 'tap',
  timeout: 600,
)
test('data-man', find_program('test-man.sh'),
  args: [meson.project_source_root() / 'data/man', sarrus, sarrus_cli, pbrain],
  depends: sarrus_cli,
  env: test_env,
  protocol: 'tap',
  timeout: 600,
)
