unit_tests += [
  {'name': 'mnk-engine', 'sources': files('test-mnk-engine.c')},
  {'name': 'gomoku-rules', 'sources': files('test-rules.c')},
  {'name': 'gomoku-prover', 'sources': files('test-prover.c', 'proof-checker.c')},
  {'name': 'gomoku-book', 'sources': files('test-book.c')},
  {'name': 'gomoku-checker', 'sources': files('test-checker.c', 'certified.c')},
  {
    'name': 'gomoku-certify',
    'sources': files('../../cli/program.c', 'test-certify.c', 'certified.c'),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  },
  {'name': 'gomoku-threats', 'sources': files('test-threats.c')},
  {'name': 'gomoku-forms', 'sources': files('../../record/reading.c', 'test-forms.c')},
  {'name': 'gomoku-records', 'sources': files('../../record/reading.c', 'test-records.c')},
  {
    'name': 'gomoku-commands',
    'sources': files('../../cli/program.c', 'test-commands.c'),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  },
  {
    'name': 'gomocup',
    'sources': files('../../cli/program.c', 'test-gomocup.c'),
    'dependencies': [json_dep, declare_dependency(link_with: cli_lib)],
    'depends': sarrus_cli,
  },
  {
    'name': 'gomocup-games',
    'sources': files('test-gomocup-games.c', 'gomocup-peer.c'),
    'depends': [sarrus_cli, pbrain],
  },
]

executable('fit-promise', 'fit-promise.c', 'lessons.c',
  include_directories: include_directories('../..'),
  dependencies: core_dep,
  build_by_default: false,
)
