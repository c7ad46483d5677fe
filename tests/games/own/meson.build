unit_tests += {'name': 'own-editing', 'sources': files('test-editing.c'), 'depends': catalogues}
unit_tests += {
  'name': 'own-painting',
  'sources': files('../../record/reading.c', 'test-painting.c'),
  'depends': catalogues,
}
unit_tests += {'name': 'own-known-games', 'sources': files('test-known-games.c')}
unit_tests += {'name': 'own-oracle', 'sources': files('plain-own.c', 'random-own.c', 'test-oracle.c')}
unit_tests += [
  {'name': 'own-notation', 'sources': files('test-notation.c')},
  {
    'name': 'own-files',
    'sources': files('../../cli/program.c', '../../record/reading.c', 'test-files.c'),
    'dependencies': json_dep,
    'depends': sarrus_cli,
  },
]
unit_tests += {'name': 'own-board', 'sources': files('test-board.c')}
unit_tests += {'name': 'own-limits', 'sources': files('plain-own.c', 'test-limits.c')}
unit_tests += {'name': 'own-board-moves', 'sources': files('test-board-moves.c')}
unit_tests += {'name': 'own-board-teaching', 'sources': files('test-board-teaching.c')}
unit_tests += {'name': 'own-squares', 'sources': files('random-board.c', 'random-own.c', 'test-squares.c')}
unit_tests += {
  'name': 'own-board-oracle',
  'sources': files('plain-board.c', 'random-board.c', 'test-board-oracle.c'),
}
unit_tests += {'name': 'own-board-search', 'sources': files('test-board-search.c')}
