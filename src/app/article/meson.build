app_sources += files('article-dialog.c')
