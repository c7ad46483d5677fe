core_sources += files(
  'annotation.c',
  'judgement.c',
  'ledger.c',
  'ranking.c',
  'study.c',
  'wording.c',
  'zugzwang.c',
)
