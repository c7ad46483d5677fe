test('i18n-catalogue', find_program('test-catalogue.sh'),
  args: meson.project_source_root() / 'po',
  env: test_env,
  protocol: 'tap',
)
test('i18n-russian', find_program('test-russian.sh'),
  args: [sarrus_cli, meson.current_build_dir() / 'locales'],
  depends: [catalogues, sarrus_cli],
  env: test_env,
  protocol: 'tap',
  timeout: 600,
)
unit_tests += {'name': 'language', 'sources': files('test-language.c'), 'depends': catalogues}
test('i18n-mnemonics', find_program('python3'),
  args: [files('test-mnemonics.py'), meson.project_source_root(),
         meson.project_build_root() / 'po/ru/LC_MESSAGES/sarrus.mo'],
  depends: catalogues,
  env: test_env,
  protocol: 'tap',
)
