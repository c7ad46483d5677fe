#include "app/model/analyst.h"

#include <stdatomic.h>

#include "analysis/right-moves.h"
#include "analysis/zugzwang.h"
#include "app/model/job.h"
#include "export/entry.h"

/* One hard position in the background must not starve the rest, nor heat the machine for ever. */
#define BACKGROUND_SECONDS 5.0
/* An open-ended engine uses up all its time on most positions. */
#define OPEN_BACKGROUND_SECONDS 0.4
#define LONGER 4.0

enum { POLL_MILLISECONDS = 150, MOST_KEPT_MOVES = 1 << 20, LARGEST_BATCH = 256 };
/* Passing over more positions at once would stall the window in a huge record. */
enum { MOST_LOOKED_UP = 2000 };
/* So would listing more moves than this, or copying their values at each poll. */
enum { MOST_LISTED_HERE = 100000 };

typedef struct {
  Job *job; /* owns the batch */
  Monitor *monitor;
  GPtrArray *searches; /* Search */
  Position *to_prove;  /* or NULL */
  /* A focus with too many moves, or NULL; and its search, once the worker has made it. */
  Position *to_list;
  Search *_Atomic listed;
} Batch;

struct Analyst {
  const AnalystOwner *owner;
  gpointer data;
  JobRunner *runner;
  Ledger *ledger;
  GHashTable *solutions; /* Position → a complete Solution of it */
  guint kept_moves;
  GHashTable *tried; /* Position: those on which an open-ended engine has had its time */

  Solution *solution; /* of the focus */
  double time_limit;  /* of its last search */
  gboolean zugzwang_asked;
  guint batch_size;

  AnalystState state;
  Batch *batch; /* the running one, or NULL */
};

static void batch_free(gpointer data) {
  Batch *batch = data;
  g_ptr_array_unref(batch->searches);
  g_clear_pointer(&batch->to_prove, position_free);
  g_clear_pointer(&batch->to_list, position_free);
  if (batch->listed)
    search_free(batch->listed);
  monitor_free(batch->monitor);
  g_free(batch);
}

static gpointer batch_run(const Job *job) {
  Batch *batch = job->question;
  if (batch->searches->len && engine_is_open_ended(job->engine)) {
    engine_prepare(job->engine, search_position(batch->searches->pdata[0]), job->monitor);
    monitor_restart(batch->monitor);
  }
  if (batch->to_list) {
    batch->listed = search_new(batch->to_list, SCOPE_ALL, batch->monitor);
    engine_run(job->engine, batch->listed);
  }
  for (guint i = 0; i < batch->searches->len; i++)
    engine_run(job->engine, batch->searches->pdata[i]);
  return batch->to_prove ? engine_prove(job->engine, batch->to_prove, batch->monitor) : NULL;
}

static const EngineClass *engine_for(const Position *position) {
  return position->game->entry->engine;
}

static void set_solution(Analyst *self, Solution *solution) {
  g_clear_pointer(&self->solution, solution_unref);
  self->solution = solution;
}

static void collect(Analyst *self) {
  for (guint i = 0; self->batch && i < self->batch->searches->len; i++) {
    g_autoptr(Solution) solution = search_snapshot(self->batch->searches->pdata[i]);
    ledger_note(self->ledger, solution->position, solution->result);
    if (self->state == ANALYST_SOLVING_FOCUS)
      set_solution(self, self->solution && engine_for(solution->position)->is_open_ended
                             ? solution_merge(solution, self->solution)
                             : g_steal_pointer(&solution));
  }
}

static void take_listed(Analyst *self, Solution *solution) {
  ledger_note(self->ledger, solution->position, solution->result);
  set_solution(self, solution);
}

static void end_batch(Analyst *self, AnalystState state) {
  collect(self);
  if (self->batch && self->batch->listed)
    take_listed(self, search_snapshot(self->batch->listed));
  job_runner_cancel(self->runner);
  self->batch = NULL;
  self->state = state;
}

static void keep_solution(Analyst *self) {
  if (self->kept_moves > MOST_KEPT_MOVES) {
    g_hash_table_remove_all(self->solutions);
    self->kept_moves = 0;
  }
  self->kept_moves += self->solution->moves->len + self->solution->line->len;
  g_hash_table_replace(self->solutions, self->solution->position, solution_ref(self->solution));
}

static void note_tried(Analyst *self) {
  for (guint i = 0; i < self->batch->searches->len; i++) {
    const Position *position = search_position(self->batch->searches->pdata[i]);
    if (engine_for(position)->is_open_ended)
      g_hash_table_add(self->tried, position_copy(position));
  }
}

static void solve_others(Analyst *self);

static void on_batch_done(gpointer data, gpointer answer) {
  Analyst *self = data;
  gboolean was_focus = self->state == ANALYST_SOLVING_FOCUS;
  gboolean quick = monitor_progress(self->batch->monitor).seconds < BACKGROUND_SECONDS / 100;
  /* The searches of a batch share its time, and an open-ended one would take it all. */
  gboolean grows = quick && !was_focus && !engine_for(self->solution->position)->is_open_ended;
  g_autoptr(Proof) proof = answer;
  self->batch_size = grows ? MIN(2 * self->batch_size, LARGEST_BATCH) : 1;
  note_tried(self);
  if (self->batch->listed)
    take_listed(self, search_finish(atomic_exchange(&self->batch->listed, NULL)));
  end_batch(self, ANALYST_IDLE);
  if (was_focus)
    keep_solution(self);
  if (proof)
    self->owner->proved(self->data, proof);
  if (!self->batch)
    solve_others(self);
  self->owner->changed(self->data);
}

static void on_poll(gpointer data, Progress progress) {
  Analyst *self = data;
  collect(self);
  self->owner->changed(self->data);
}

#define BATCH_KIND                                                                                 \
  batch_run, on_batch_done, (GDestroyNotify)proof_free, batch_free, BUDGET_ANALYSIS,               \
      .show_progress = on_poll, .interval = POLL_MILLISECONDS
static const JobKind focus_batch = {BATCH_KIND}, other_batch = {BATCH_KIND, .is_background = TRUE};

static void open_batch(Analyst *self, const JobKind *kind, const Game *game, double seconds) {
  self->batch = g_new(Batch, 1);
  Job *job = job_new(kind, game, self->batch);
  *self->batch = (Batch){job, monitor_new(job->cancellable, seconds),
                         g_ptr_array_new_with_free_func((GDestroyNotify)search_free)};
}

static void add_search(Analyst *self, const Position *position, Scope scope) {
  if (!self->batch)
    open_batch(self, &other_batch, position->game,
               engine_for(position)->is_open_ended ? OPEN_BACKGROUND_SECONDS : BACKGROUND_SECONDS);
  g_ptr_array_add(self->batch->searches, search_new(position, scope, self->batch->monitor));
}

static void start_batch(Analyst *self, AnalystState state) {
  self->state = state;
  collect(self);
  job_runner_start(self->runner, self->batch->job);
}

static Position *zugzwang_question_of(const Analyst *self) {
  const Position *focus = self->solution->position;
  return zugzwang_question(focus, ledger_result(self->ledger, focus));
}

static gboolean needs_search(const Analyst *self, const Position *position) {
  return !result_is_final(ledger_result(self->ledger, position), position->game) &&
         !g_hash_table_contains(self->tried, position);
}

static void solve_others(Analyst *self) {
  g_autoptr(Position) question = self->zugzwang_asked ? NULL : zugzwang_question_of(self);
  self->zugzwang_asked = TRUE;
  if (question && !result_is_known(ledger_result(self->ledger, question)))
    add_search(self, question, SCOPE_WINNER);
  for (guint seen = 0; !self->batch || self->batch->searches->len < self->batch_size; seen++) {
    if (seen == MOST_LOOKED_UP) {
      /* Even an empty batch comes back, and the walk goes on from there. */
      if (!self->batch)
        open_batch(self, &other_batch, self->solution->position->game, BACKGROUND_SECONDS);
      break;
    }
    const Position *wanted = self->owner->next_wanted(self->data);
    if (!wanted)
      break;
    if (needs_search(self, wanted))
      add_search(self, wanted, SCOPE_VALUE);
  }
  if (self->batch)
    start_batch(self, ANALYST_SOLVING_OTHERS);
}

static void solve_focus(Analyst *self, const Position *position) {
  open_batch(self, &focus_batch, position->game, self->time_limit);
  if (position->game->rules->count_moves && position_count_moves(position) > MOST_LISTED_HERE) {
    self->batch->to_list = position_copy(position);
    set_solution(self, solution_new(position, SCOPE_WINNER));
  } else {
    add_search(self, position, SCOPE_ALL);
  }
  start_batch(self, ANALYST_SOLVING_FOCUS);
}

void analyst_focus(Analyst *self, const Position *position) {
  if (self->state == ANALYST_SOLVING_FOCUS && position_equal(position, self->solution->position))
    return;
  end_batch(self, ANALYST_IDLE);
  self->zugzwang_asked = FALSE;
  self->batch_size = 1;
  self->time_limit =
      engine_for(position)->is_open_ended ? budget_seconds(USUAL_SECONDS) : NO_TIME_LIMIT;
  const Solution *kept = g_hash_table_lookup(self->solutions, position);
  if (kept) {
    set_solution(self, solution_ref(kept));
    solve_others(self);
  } else {
    if (self->solution && !position_equal(position, self->solution->position))
      set_solution(self, NULL);
    solve_focus(self, position);
  }
}

void analyst_reconcile(Analyst *self, const Node *node) {
  if (self->state != ANALYST_SOLVING_FOCUS)
    review_reconcile(self->ledger, node, &self->solution);
}

gboolean analyst_may_think_longer(const Analyst *self) {
  return self->time_limit > NO_TIME_LIMIT && self->state != ANALYST_SOLVING_FOCUS &&
         self->state != ANALYST_PROVING &&
         solution_tally(self->solution).by_winner[WINNER_UNKNOWN] > 0;
}

void analyst_think_longer(Analyst *self) {
  g_autoptr(Position) focus = position_copy(self->solution->position);
  end_batch(self, ANALYST_IDLE);
  self->time_limit *= LONGER;
  solve_focus(self, focus);
  self->owner->changed(self->data);
}

Progress analyst_checking(const Analyst *self) {
  return self->batch ? monitor_progress(self->batch->job->monitor) : (Progress){0};
}

double analyst_time_limit(const Analyst *self) {
  return self->time_limit;
}

gboolean analyst_may_prove(const Analyst *self) {
  const Position *focus = self->solution->position;
  return self->state != ANALYST_PROVING && engine_class_proves(engine_for(focus)) &&
         !position_is_over(focus) &&
         result_sign_for(ledger_result(self->ledger, focus), PLAYER_FIRST) != 0;
}

void analyst_prove(Analyst *self) {
  end_batch(self, ANALYST_IDLE);
  open_batch(self, &other_batch, self->solution->position->game, NO_TIME_LIMIT);
  self->batch->to_prove = position_copy(self->solution->position);
  start_batch(self, ANALYST_PROVING);
  self->owner->changed(self->data);
}

void analyst_stop(Analyst *self) {
  if (!self->batch)
    return;
  end_batch(self, ANALYST_STOPPED);
  self->owner->changed(self->data);
}

Analyst *analyst_new(const AnalystOwner *owner, gpointer data) {
  Analyst *self = g_new(Analyst, 1);
  *self = (Analyst){
      owner,
      data,
      job_runner_new(self),
      ledger_new(),
      g_hash_table_new_full(position_hash, position_equal, NULL, (GDestroyNotify)solution_unref),
      .tried = g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free,
                                     NULL)};
  return self;
}

void analyst_free(Analyst *self) {
  end_batch(self, ANALYST_STOPPED);
  job_runner_free(self->runner);
  set_solution(self, NULL);
  g_hash_table_unref(self->solutions);
  g_hash_table_unref(self->tried);
  ledger_free(self->ledger);
  g_free(self);
}

AnalystState analyst_state(const Analyst *self) {
  return self->state;
}

Progress analyst_progress(const Analyst *self) {
  return self->batch ? monitor_progress(self->batch->monitor) : (Progress){0};
}

const Solution *analyst_solution(const Analyst *self) {
  return self->solution;
}

gboolean analyst_is_zugzwang(const Analyst *self) {
  g_autoptr(Position) question = zugzwang_question_of(self);
  return question &&
         zugzwang_is_proved(self->solution->position, ledger_result(self->ledger, question));
}

Ledger *analyst_ledger(const Analyst *self) {
  return self->ledger;
}
