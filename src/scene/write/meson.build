core_sources += files(
  'csv.c',
  'pdf.c',
  'png.c',
  'surface.c',
  'svg.c',
  'tabular.c',
  'tex-text.c',
  'tikz.c',
)
