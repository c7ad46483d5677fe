core_sources += files(
  'annotation.c',
  'judgement.c',
  'wording.c',
  'zugzwang.c',
)
