executable('fit-promise', 'fit-promise.c', 'lessons.c',
  include_directories: include_directories('..'),
  dependencies: core_dep,
  build_by_default: false,
)
