#include "solve/monitor.h"

#include <stdatomic.h>

struct Monitor {
  GCancellable *cancellable;
  Monitor *whole;
  _Atomic gint64 started;
  double seconds;
  atomic_bool stopped;
  char *_Atomic fault;
  _Atomic guint64 visited;
  _Atomic guint64 steps; /* done and total in one word, so that a reader never mixes two stages */
};

Monitor *monitor_new(GCancellable *cancellable, double seconds) {
  Monitor *monitor = g_new0(Monitor, 1);
  g_set_object(&monitor->cancellable, cancellable);
  monitor->started = g_get_monotonic_time();
  monitor->seconds = seconds;
  return monitor;
}

Monitor *monitor_new_within(Monitor *whole, double seconds) {
  Monitor *monitor = monitor_new(NULL, seconds);
  monitor->whole = whole;
  return monitor;
}

double monitor_time_limit(const Monitor *monitor) {
  return monitor->seconds;
}

void monitor_free(Monitor *monitor) {
  g_clear_object(&monitor->cancellable);
  g_free(atomic_load(&monitor->fault));
  g_free(monitor);
}

void monitor_note_fault(Monitor *monitor, const char *message) {
  for (Monitor *each = monitor; each; each = each->whole) {
    char *none = NULL, *copy = g_strdup(message);
    if (!atomic_compare_exchange_strong(&each->fault, &none, copy))
      g_free(copy);
  }
}

const char *monitor_fault(Monitor *monitor) {
  return monitor ? atomic_load(&monitor->fault) : NULL;
}

void monitor_restart(Monitor *monitor) {
  monitor->started = g_get_monotonic_time();
}

void monitor_stop(Monitor *monitor) {
  atomic_store(&monitor->stopped, TRUE);
}

static double elapsed(const Monitor *monitor) {
  return (double)(g_get_monotonic_time() - monitor->started) / G_USEC_PER_SEC;
}

gboolean monitor_poll(Monitor *monitor, guint64 visited) {
  for (Monitor *each = monitor; each; each = each->whole) {
    atomic_fetch_add_explicit(&each->visited, visited, memory_order_relaxed);
    if (g_cancellable_is_cancelled(each->cancellable) ||
        (each->seconds > NO_TIME_LIMIT && elapsed(each) >= each->seconds))
      monitor_stop(each);
    if (monitor_stopped(each))
      monitor_stop(monitor);
  }
  return monitor_stopped(monitor);
}

gboolean monitor_stopped(Monitor *monitor) {
  return atomic_load(&monitor->stopped);
}

void monitor_set_steps(Monitor *monitor, guint done, guint total) {
  atomic_store(&monitor->steps, (guint64)done << 32 | total);
}

Progress monitor_progress(Monitor *monitor) {
  guint64 steps = atomic_load(&monitor->steps);
  return (Progress){atomic_load(&monitor->visited), (guint)(steps >> 32), (guint)steps,
                    elapsed(monitor)};
}
