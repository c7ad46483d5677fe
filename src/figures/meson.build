core_sources += files(
  'advice-flags.c',
  'area.c',
  'author-marks.c',
  'board.c',
  'graph.c',
  'headline.c',
  'move-table.c',
  'move-tree.c',
  'reply-map.c',
  'strip.c',
  'taken-target.c',
  'tree-layout.c',
  'verdict-mark.c',
)
subdir('plates')
subdir('print')
