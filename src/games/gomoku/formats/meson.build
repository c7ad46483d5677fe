core_sources += files(
  'forms.c',
  'piskvork-read.c',
  'playok-read.c',
  'renlib-read.c',
  'rif-read.c',
  'sgf-game.c',
  'sgf-grid.c',
  'sgf-rule.c',
  'sgf-survey.c',
)
