app_sources += files(
  'chooser.c',
  'map-controls.c',
  'map-inquiry.c',
  'map-lens.c',
  'map-page.c',
  'map-questions.c',
  'map-sheet.c',
  'map-work.c',
  'picture-dialog.c',
  'rules-form.c',
  'rules-panel.c',
  'rules-pictures.c',
)
