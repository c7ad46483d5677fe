core_sources += files(
  'annotation.c',
  'judgement.c',
  'labelling.c',
  'ledger.c',
  'ranking.c',
  'stones-labelling.c',
  'study.c',
  'wording.c',
  'zugzwang.c',
)
