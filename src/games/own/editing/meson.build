core_sources += files('editor.c', 'form-read.c', 'form.c', 'formula.c', 'wording.c')
