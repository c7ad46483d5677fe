app_sources += files(
  'chooser.c',
  'map-camera.c',
  'map-controls.c',
  'map-page.c',
  'map-questions.c',
  'map-sheet.c',
  'map-work.c',
  'rules-form.c',
  'rules-panel.c',
)
