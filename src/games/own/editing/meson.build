core_sources += files('finiteness.c', 'form-read.c', 'form.c', 'formula.c', 'wording.c')
