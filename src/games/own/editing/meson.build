core_sources += files('form-read.c', 'form.c', 'formula.c', 'wording.c')
