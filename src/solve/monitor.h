/* The link between long work and whoever waits for it: a stop flag and a deadline one way, progress
 * the other. Every function may be called from any thread. */
#pragma once

#include <gio/gio.h>

typedef struct Monitor Monitor;

#define NO_TIME_LIMIT 0.0

/* `cancellable` may be NULL. The clock starts now. */
Monitor *monitor_new(GCancellable *cancellable, double seconds);
/* For a part of the work of `whole`, which may be NULL: it stops when that does, or after
 * `seconds`, and counts its positions there too. `whole` must outlive it. */
Monitor *monitor_new_within(Monitor *whole, double seconds);
void monitor_free(Monitor *monitor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Monitor, monitor_free)

double monitor_time_limit(const Monitor *monitor);

/* Starts the clock anew, for work that has had to wait. */
void monitor_restart(Monitor *monitor);

/* Safe in a signal handler. */
void monitor_stop(Monitor *monitor);

/* Adds the positions visited since the last call, and returns whether the work must stop. It reads
 * the clock, so call it about once a millisecond, not at every node. Once TRUE, always TRUE. */
gboolean monitor_poll(Monitor *monitor, guint64 visited);

/* Whether the work was told to stop, which means that its answer may be incomplete. */
gboolean monitor_stopped(Monitor *monitor);

/* Notes that an answer depends on a move that the rules give no value, here and in the whole of the
 * work. The first message stays; monitor_fault() is NULL without one. */
void monitor_note_fault(Monitor *monitor, const char *message);
const char *monitor_fault(Monitor *monitor);

typedef struct {
  guint64 visited;   /* positions */
  guint done, total; /* steps of the current stage, such as moves proved; `total` 0 if not known */
  double seconds;
} Progress;

void monitor_set_steps(Monitor *monitor, guint done, guint total);
Progress monitor_progress(Monitor *monitor);
