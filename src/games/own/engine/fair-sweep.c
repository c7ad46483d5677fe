#include "games/own/engine/fair-sweep.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

#include "games/own/engine/starts.h"
#include "solve/team.h"

enum { MOST_STARTS = 4096, LEAST_THREAD_BYTES = 16 << 20, TURN_GROWTH = 4 };
#define FIRST_TURN_SECONDS 0.005

typedef struct {
  guint index;
  int cells;
  double seconds; /* of its next turn, which begins anew */
  gboolean is_taken, is_done;
} Job;

typedef struct {
  const Rulebook *book;
  const MapRequest *request;
  EngineLimits limits; /* the threads of all, and the memory of each */
  Monitor *whole, *monitor;
  guint count, given;
  pthread_mutex_t lock; /* of the rest */
  Job *jobs;            /* the smallest first */
  MapLabel *labels;     /* these two by index */
  gboolean *is_final;
  guint left;
  GError *error;
} Sharing;

static int compare_jobs(const void *first, const void *second) {
  const Job *a = first, *b = second;
  return a->cells != b->cells ? a->cells - b->cells : (int)a->index - (int)b->index;
}

static gboolean list_jobs(Sharing *sharing, GError **error) {
  const MapRequest *request = sharing->request;
  Starts starts;
  if (!starts_init(&starts, sharing->book, request->ranges, request->range_count, error))
    return FALSE;
  for (guint i = 0; i < sharing->count; i++) {
    gint64 at[MAP_MOST_RANGES];
    map_values_at(request->ranges, request->range_count, i, at);
    if (!starts_evaluate(&starts, at, 1, error))
      return FALSE;
    sharing->jobs[i] = (Job){i, starts.board.width * starts.board.height, FIRST_TURN_SECONDS};
    sharing->labels[i] = (MapLabel){REMOTENESS_NONE, GRUNDY_NONE};
  }
  qsort(sharing->jobs, sharing->count, sizeof(Job), compare_jobs);
  return TRUE;
}

/* The kth smallest of the open starts gets 1/k² of the time of the smallest, so that hundreds of
 * hopeless boards cost no more than one. Its first short turn comes sooner. */
static Job *take_job(Sharing *sharing, double *seconds) {
  Job *next = NULL;
  double soonest = INFINITY, rank = 0;
  pthread_mutex_lock(&sharing->lock);
  for (Job *job = sharing->jobs; job < sharing->jobs + sharing->count; job++) {
    rank += !job->is_done;
    double due = job->seconds * rank * (job->seconds > FIRST_TURN_SECONDS ? rank : 1);
    if (!job->is_done && !job->is_taken && due < soonest) {
      next = job;
      soonest = due;
    }
  }
  if (next) {
    next->is_taken = TRUE;
    *seconds = sharing->left > sharing->limits.threads ? next->seconds : NO_TIME_LIMIT;
  }
  pthread_mutex_unlock(&sharing->lock);
  return next;
}

static void take_label(gpointer data, guint64 first, const MapLabel *labels, guint count) {
  *(MapLabel *)data = labels[0];
}

/* A turn that is cut short may prove less than an earlier one. */
static MapLabel merge_labels(MapLabel a, MapLabel b) {
  return (MapLabel){MAX(a.remoteness, b.remoteness), MAX(a.grundy, b.grundy),
                    MAX(a.winner, b.winner), MAX(a.is_over, b.is_over), MAX(a.answer, b.answer)};
}

static void do_job(Sharing *sharing, Job *job, double seconds) {
  MapRequest request = *sharing->request;
  MapRange ranges[MAP_MOST_RANGES];
  MapLabel label = {REMOTENESS_NONE, GRUNDY_NONE};
  gint64 at[MAP_MOST_RANGES];
  map_values_at(request.ranges, request.range_count, job->index, at);
  for (guint i = 0; i < request.range_count; i++)
    ranges[i] = (MapRange){request.ranges[i].name, at[i], at[i]};
  request.ranges = ranges;
  request.take = take_label;
  request.data = &label;
  g_autoptr(GError) error = NULL;
  g_autoptr(Monitor) turn = monitor_new_within(sharing->monitor, seconds);
  if (!map_sweep(sharing->book, &request, sharing->limits, turn, &error))
    monitor_stop(sharing->monitor);
  pthread_mutex_lock(&sharing->lock);
  if (!sharing->error)
    sharing->error = g_steal_pointer(&error);
  sharing->labels[job->index] = merge_labels(sharing->labels[job->index], label);
  job->is_done = sharing->is_final[job->index] = !monitor_stopped(turn);
  job->is_taken = FALSE;
  job->seconds *= TURN_GROWTH;
  sharing->left -= job->is_done ? 1 : 0;
  if (sharing->whole)
    monitor_set_steps(sharing->whole, sharing->count - sharing->left, sharing->count);
  pthread_mutex_unlock(&sharing->lock);
}

static gboolean take_turn(Sharing *sharing) {
  double seconds = 0;
  Job *job = monitor_poll(sharing->monitor, 0) ? NULL : take_job(sharing, &seconds);
  if (job)
    do_job(sharing, job, seconds);
  return job != NULL;
}

static void *help(void *sharing) {
  while (take_turn(sharing))
    continue;
  return NULL;
}

static void give_labels(Sharing *sharing, gboolean gives_all) {
  guint from = sharing->given;
  pthread_mutex_lock(&sharing->lock);
  while (!sharing->error && sharing->given < sharing->count &&
         (gives_all || sharing->is_final[sharing->given]))
    sharing->given++;
  pthread_mutex_unlock(&sharing->lock);
  if (sharing->given > from)
    sharing->request->take(sharing->request->data, from, sharing->labels + from,
                           sharing->given - from);
}

static void share_out(Sharing *sharing) {
  pthread_mutex_init(&sharing->lock, NULL);
  Team *team = team_start(sharing->limits.threads, help, sharing, 0);
  while (take_turn(sharing))
    give_labels(sharing, FALSE);
  team_join(team);
  give_labels(sharing, TRUE);
  pthread_mutex_destroy(&sharing->lock);
}

gboolean fair_sweep(const Rulebook *book, const MapRequest *request, EngineLimits limits,
                    Monitor *monitor, GError **error) {
  guint64 count = 0;
  if (!book->has_board || !map_count_starts(request->ranges, request->range_count, &count, NULL) ||
      count == 1 || count > MOST_STARTS)
    return map_sweep(book, request, limits, monitor, error);
  guint threads = (guint)CLAMP(limits.memory / LEAST_THREAD_BYTES, 1, MAX(limits.threads, 1));
  threads = MIN(threads, (guint)count);
  g_autoptr(Monitor) own = monitor_new_within(monitor, NO_TIME_LIMIT);
  g_autofree Job *jobs = g_new(Job, count);
  g_autofree MapLabel *labels = g_new(MapLabel, count);
  g_autofree gboolean *is_final = g_new0(gboolean, count);
  Sharing sharing = {book,
                     request,
                     {threads, limits.memory / threads},
                     monitor,
                     own,
                     (guint)count,
                     .jobs = jobs,
                     .labels = labels,
                     .is_final = is_final,
                     .left = (guint)count};
  if (!list_jobs(&sharing, error))
    return FALSE;
  share_out(&sharing);
  if (sharing.error)
    g_propagate_error(error, sharing.error);
  return !sharing.error;
}
