core_sources += files('board-fit.c', 'board-wording.c', 'echo.c', 'finiteness.c', 'form-read.c', 'form.c', 'formula.c', 'pattern-kind.c', 'phrases.c', 'picture-lines.c', 'wording.c')
