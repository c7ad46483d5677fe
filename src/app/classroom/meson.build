app_sources += files(
  'large-words.c',
  'problem-bar.c',
  'problem.c',
  'stage.c',
)
