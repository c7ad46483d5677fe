#include "solve/timed-search.h"

#include <pthread.h>
#include <stdatomic.h>

/* An engine that stops may yet have a last suggestion to report. */
#define GRACE_SECONDS 0.01
enum { NAP_MICROSECONDS = 500 };

struct TimedSearch {
  Engine *engine;
  Monitor *monitor;
  Search *search;
  pthread_t thread;
  gboolean has_thread;
  atomic_bool is_done;
};

static void *run(void *data) {
  TimedSearch *timed = data;
  engine_run(timed->engine, timed->search);
  atomic_store(&timed->is_done, TRUE);
  return NULL;
}

TimedSearch *timed_search_start(Engine *engine, const Position *position, double seconds) {
  TimedSearch *timed = g_new0(TimedSearch, 1);
  timed->engine = engine;
  timed->monitor = monitor_new(NULL, seconds);
  timed->search = search_new(position, SCOPE_BEST, timed->monitor);
  timed->has_thread = pthread_create(&timed->thread, NULL, run, timed) == 0;
  if (!timed->has_thread)
    run(timed);
  return timed;
}

Solution *timed_search_answer(TimedSearch *timed) {
  double last = monitor_time_limit(timed->monitor) + GRACE_SECONDS;
  while (!atomic_load(&timed->is_done) && monitor_progress(timed->monitor).seconds < last)
    g_usleep(NAP_MICROSECONDS);
  return search_snapshot(timed->search);
}

void timed_search_free(TimedSearch *timed) {
  monitor_stop(timed->monitor);
  if (timed->has_thread)
    pthread_join(timed->thread, NULL);
  search_free(timed->search);
  monitor_free(timed->monitor);
  g_free(timed);
}
