app_sources += files('worksheet-dialog.c', 'worksheet-row.c')
