app_sources += files(
  'report-advice.c',
  'report-controls.c',
  'report-option-row.c',
  'report-output.c',
  'report-page.c',
  'report-preview.c',
  'report-print.c',
  'report-settings.c',
  'report-viewer.c',
  'report-work.c',
)
