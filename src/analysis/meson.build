core_sources += files(
  'annotation.c',
  'judgement.c',
  'labelling.c',
  'ledger.c',
  'ranking.c',
  'stones-labelling.c',
  'study.c',
  'review.c',
  'sweep.c',
  'twins.c',
  'wording.c',
  'zugzwang.c',
)
