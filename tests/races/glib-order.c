/* Tells ThreadSanitizer of the order that GLib guarantees between threads. GLib is not built with
 * the sanitizer and locks through bare futexes, so a job that is handed over correctly would look
 * like a race. The linker sends our calls through here: see meson.build.
 *
 * Each note is on the one object that is handed over, so it excuses nothing else. */
#include <gio/gio.h>

/* Their header comes only with the sanitizer, which the linter may lack. */
void __tsan_acquire(void *address);
void __tsan_release(void *address);

#define WRAP(function) __typeof__(function) __wrap_##function, __real_##function

WRAP(g_mutex_lock);
WRAP(g_mutex_unlock);
WRAP(g_once_init_leave);
WRAP(g_async_queue_push);
WRAP(g_async_queue_pop);
WRAP(g_thread_pool_new);
WRAP(g_thread_pool_push);
WRAP(g_thread_pool_free);
WRAP(g_atomic_rc_box_release_full);
WRAP(g_object_unref);
WRAP(g_task_new);
WRAP(g_task_run_in_thread);
WRAP(g_task_return_boolean);
WRAP(g_task_return_pointer);
WRAP(g_task_return_error);

void __wrap_g_mutex_lock(GMutex *mutex) {
  __real_g_mutex_lock(mutex);
  __tsan_acquire(mutex);
}

void __wrap_g_mutex_unlock(GMutex *mutex) {
  __tsan_release(mutex);
  __real_g_mutex_unlock(mutex);
}

/* g_once_init_enter() is a macro with an atomic load, which the sanitizer sees. */
void __wrap_g_once_init_leave(volatile void *location, gsize result) {
  __tsan_release((void *)location);
  __real_g_once_init_leave(location, result);
}

void __wrap_g_async_queue_push(GAsyncQueue *queue, gpointer item) {
  __tsan_release(item);
  __real_g_async_queue_push(queue, item);
}

gpointer __wrap_g_async_queue_pop(GAsyncQueue *queue) {
  gpointer item = __real_g_async_queue_pop(queue);
  __tsan_acquire(item);
  return item;
}

/* Our pools have one thread and no data, so each job follows the last. */
static void run_pooled(gpointer item, gpointer function) {
  __tsan_acquire(item);
  __tsan_acquire(function);
  ((GFunc)function)(item, NULL);
  __tsan_release(function);
}

GThreadPool *__wrap_g_thread_pool_new(GFunc function, gpointer data, gint threads,
                                      gboolean exclusive, GError **error) {
  g_assert_true(threads == 1 && !data);
  return __real_g_thread_pool_new(run_pooled, function, threads, exclusive, error);
}

gboolean __wrap_g_thread_pool_push(GThreadPool *pool, gpointer item, GError **error) {
  __tsan_release(item);
  return __real_g_thread_pool_push(pool, item, error);
}

void __wrap_g_thread_pool_free(GThreadPool *pool, gboolean immediate, gboolean wait) {
  gpointer function = pool->user_data;
  __real_g_thread_pool_free(pool, immediate, wait);
  if (wait)
    __tsan_acquire(function);
}

/* Whoever drops the last reference comes after all who dropped the others. */
static _Thread_local GDestroyNotify clear_box;

static void clear_after_others(gpointer box) {
  __tsan_acquire(box);
  clear_box(box);
}

void __wrap_g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear) {
  clear_box = clear;
  __tsan_release(box);
  __real_g_atomic_rc_box_release_full(box, clear ? clear_after_others : NULL);
}

void __wrap_g_object_unref(gpointer object) {
  if (G_IS_TASK(object))
    __tsan_release(object);
  __real_g_object_unref(object);
}

static void finalize_after_others(gpointer unused, GObject *task) {
  __tsan_acquire(task);
}

static void call_back(GObject *source, GAsyncResult *task, gpointer data) {
  __tsan_acquire(task);
  ((GAsyncReadyCallback)g_object_get_data(G_OBJECT(task), "callback"))(source, task, data);
  __tsan_release(task);
}

GTask *__wrap_g_task_new(gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data) {
  GTask *task = __real_g_task_new(source, cancellable, callback ? call_back : NULL, data);
  g_object_set_data(G_OBJECT(task), "callback", callback);
  g_object_weak_ref(G_OBJECT(task), finalize_after_others, NULL);
  return task;
}

static void run_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  __tsan_acquire(task);
  ((GTaskThreadFunc)g_object_get_data(G_OBJECT(task), "work"))(task, source, data, cancellable);
  __tsan_release(task);
}

void __wrap_g_task_run_in_thread(GTask *task, GTaskThreadFunc work) {
  g_object_set_data(G_OBJECT(task), "work", work);
  __tsan_release(task);
  __real_g_task_run_in_thread(task, run_task);
}

void __wrap_g_task_return_boolean(GTask *task, gboolean result) {
  __tsan_release(task);
  __real_g_task_return_boolean(task, result);
}

void __wrap_g_task_return_pointer(GTask *task, gpointer result, GDestroyNotify free_result) {
  __tsan_release(task);
  __real_g_task_return_pointer(task, result, free_result);
}

void __wrap_g_task_return_error(GTask *task, GError *error) {
  __tsan_release(task);
  __real_g_task_return_error(task, error);
}
