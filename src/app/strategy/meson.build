app_sources += files(
  'strategy-contents.c',
  'strategy-page-board.c',
  'strategy-page-files.c',
  'strategy-page-terms.c',
  'strategy-page.c',
  'strategy-result-rows.c',
  'strategy-result.c',
  'strategy-work.c',
)
