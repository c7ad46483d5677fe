test('i18n-catalogue', find_program('test-catalogue.sh'),
  args: meson.project_source_root() / 'po',
  env: test_env,
  protocol: 'tap',
)
test('i18n-russian', find_program('test-russian.sh'),
  args: [sarrus_cli, meson.current_build_dir() / 'locales'],
  depends: [catalogues, sarrus_cli_draw],
  env: test_env,
  protocol: 'tap',
  timeout: 600,
)
unit_tests += {'name': 'language', 'sources': files('test-language.c'), 'depends': catalogues}
