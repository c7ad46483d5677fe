app_sources += files(
  'manual-page.c',
  'manual-window.c',
  'markdown.c',
)
