app_sources += files(
  'advice-bar.c',
  'board-camera.c',
  'board-panel.c',
  'comment-card.c',
  'edit-actions.c',
  'explore-page.c',
  'game-panel.c',
  'info-dialog.c',
  'moves-panel.c',
  'setup-dialog.c',
  'solver-status.c',
  'why-card.c',
)
