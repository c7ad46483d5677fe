unit_tests += {
  'name': 'threads',
  'sources': [harness_sources, files('test-threads.c')],
  'dependencies': app_dep,
}

races_dep = declare_dependency()
if get_option('b_sanitize') == 'thread'
  wrapped = []
  foreach function : ['mutex_lock', 'mutex_unlock', 'once_init_leave', 'async_queue_push',
                      'async_queue_pop', 'thread_pool_new', 'thread_pool_push', 'thread_pool_free',
                      'atomic_rc_box_release_full', 'object_unref', 'task_new',
                      'task_run_in_thread', 'task_return_boolean', 'task_return_pointer',
                      'task_return_error']
    wrapped += '-Wl,--wrap=g_' + function
  endforeach
  races_dep = declare_dependency(
    link_whole: static_library('glib-order', 'glib-order.c', dependencies: gio_dep),
    link_args: wrapped,
  )
  test_env.set('TSAN_OPTIONS',
               'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'libraries.supp')
endif
