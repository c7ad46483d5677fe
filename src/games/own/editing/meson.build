core_sources += files('echo.c', 'finiteness.c', 'form-read.c', 'form.c', 'formula.c', 'wording.c')
