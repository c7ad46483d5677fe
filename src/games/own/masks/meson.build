core_sources += files(
  'descent.c',
  'duel.c',
  'layout.c',
  'memo.c',
  'nimbers.c',
  'outlook.c',
  'parts.c',
  'search.c',
  'turns.c',
)
