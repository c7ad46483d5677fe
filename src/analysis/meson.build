core_sources += files(
  'annotation.c',
  'judgement.c',
  'study.c',
  'wording.c',
  'zugzwang.c',
)
