core_sources += files(
  'article.c',
  'board.c',
  'census.c',
  'entry.c',
  'ideas.c',
  'overview.c',
  'problems.c',
  'products.c',
  'rules.c',
  'strategies.c',
  'tables.c',
)
subdir('engine')
