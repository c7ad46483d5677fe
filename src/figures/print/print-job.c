#include "figures/print/print-job.h"

#include "base/audience.h"
#include "base/error.h"
#include "base/i18n.h"
#include "record/record-copy.h"

/* For all the questions of one drawing to an open-ended engine, where nobody has set a limit. */
#define USUAL_SECONDS 10.0
#define LEAST_SECONDS 0.005
/* Of a limit, so that the last question still has its turn. */
#define SPENT_SHARE 0.8
/* A question that was not announced gets this part of the time that is left. */
enum { UNANNOUNCED_PARTS = 8 };

/* Answers are kept for each scope and depth apart: were a fuller one to stand in, a figure would
 * depend on what had been drawn before it. */
typedef struct PrintMemory {
  GHashTable *solutions[SCOPE_ALL + 1]; /* Position to Solution, which holds the key */
  GPtrArray *solved_lines;
  Verification *verification;
  gboolean verification_has_symmetry;
  /* Answers that the monitor cut short. */
  GHashTable *partial_solutions[SCOPE_ALL + 1];
  gboolean verification_is_partial;
  guint expected, answered;
} PrintMemory;

static GHashTable *solutions_new(void) {
  return g_hash_table_new_full(position_hash, position_equal, NULL, (GDestroyNotify)solution_unref);
}

static PrintMemory *memory_new(void) {
  PrintMemory *memory = g_new0(PrintMemory, 1);
  for (Scope scope = 0; scope <= SCOPE_ALL; scope++) {
    memory->solutions[scope] = solutions_new();
    memory->partial_solutions[scope] = solutions_new();
  }
  memory->solved_lines = g_ptr_array_new_with_free_func((GDestroyNotify)solved_line_free);
  return memory;
}

static void memory_free(PrintMemory *memory) {
  for (Scope scope = 0; scope <= SCOPE_ALL; scope++) {
    g_hash_table_unref(memory->solutions[scope]);
    g_hash_table_unref(memory->partial_solutions[scope]);
  }
  g_ptr_array_unref(memory->solved_lines);
  g_clear_pointer(&memory->verification, verification_free);
  g_free(memory);
}

PrintJob *print_job_new(const Record *record, const Node *node, Engine *engine) {
  PrintJob *job = g_new0(PrintJob, 1);
  job->record = record_copy(record, &node);
  job->own = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
  job->posed = problem_list_new();
  job->engine = engine;
  job->memory = memory_new();
  print_job_go_to(job, node);
  return job;
}

void print_job_free(PrintJob *job) {
  memory_free(job->memory);
  engine_free(job->engine);
  g_clear_pointer(&job->handbook, handbook_unref);
  g_clear_pointer(&job->equivalent, game_unref);
  g_ptr_array_unref(job->own);
  problem_list_free(job->posed);
  line_free(job->line);
  record_free(job->record);
  g_free(job->remark);
  g_free(job);
}

void print_job_go_to(PrintJob *job, const Node *node) {
  while (node->is_void)
    node = node->parent;
  job->node = node;
  g_clear_pointer(&job->line, line_free);
  job->line = record_line_to(job->record, node);
  g_clear_pointer(&job->memory->verification, verification_free);
}

void print_job_begin(PrintJob *job, Monitor *monitor) {
  PrintMemory *memory = job->memory;
  job->monitor = monitor;
  g_clear_pointer(&job->remark, g_free);
  memory->expected = memory->answered = 0;
  if (monitor_stopped(monitor))
    return;
  for (Scope scope = 0; scope <= SCOPE_ALL; scope++)
    g_hash_table_remove_all(memory->partial_solutions[scope]);
  for (guint i = memory->solved_lines->len; i-- > 0;)
    if (((const SolvedLine *)memory->solved_lines->pdata[i])->stopped)
      g_ptr_array_remove_index_fast(memory->solved_lines, i);
  if (memory->verification_is_partial)
    g_clear_pointer(&memory->verification, verification_free);
}

void print_job_remark(PrintJob *job, const char *sentence) {
  g_autofree char *earlier = job->remark;
  job->remark = earlier ? g_strjoin(" ", earlier, sentence, NULL) : g_strdup(sentence);
}

void print_job_expect(PrintJob *job, guint questions) {
  job->memory->expected = questions;
  job->memory->answered = 0;
}

static double next_share(const PrintJob *job) {
  const PrintMemory *memory = job->memory;
  double limit = monitor_time_limit(job->monitor);
  double budget = limit > NO_TIME_LIMIT ? SPENT_SHARE * limit : USUAL_SECONDS;
  guint parts =
      memory->answered < memory->expected ? memory->expected - memory->answered : UNANNOUNCED_PARTS;
  return MAX((budget - monitor_progress(job->monitor).seconds) / parts, LEAST_SECONDS);
}

const Solution *print_job_solve(PrintJob *job, const Position *position, Scope scope) {
  PrintMemory *memory = job->memory;
  Solution *solution = g_hash_table_lookup(memory->solutions[scope], position);
  if (!solution)
    solution = g_hash_table_lookup(memory->partial_solutions[scope], position);
  if (!solution) {
    solution = engine_try(job->engine, position, scope, job->monitor, next_share(job));
    GHashTable **shelf =
        monitor_stopped(job->monitor) ? memory->partial_solutions : memory->solutions;
    g_hash_table_insert(shelf[scope], solution->position, solution);
  }
  if (memory->answered < memory->expected)
    monitor_set_steps(job->monitor, ++memory->answered, memory->expected);
  return solution;
}

static gboolean is_same_play(const Line *a, const Line *b) {
  return a->moves->len == b->moves->len && position_equal(a->start, b->start) &&
         (a->moves->len == 0 ||
          memcmp(a->moves->data, b->moves->data, a->moves->len * sizeof(Move)) == 0);
}

const SolvedLine *print_job_solve_line(PrintJob *job, const Line *line, SolvedDepth depth) {
  GPtrArray *solved_lines = job->memory->solved_lines;
  for (guint i = 0; i < solved_lines->len; i++) {
    const SolvedLine *solved = solved_lines->pdata[i];
    if (solved->depth == depth && is_same_play(solved->line, line))
      return solved;
  }
  SolvedLine *solved = solved_line_new(job->engine, line, depth, job->monitor);
  g_ptr_array_add(solved_lines, solved);
  return solved;
}

gboolean print_job_check_strategy(const PrintJob *job, GError **error) {
  return job->handbook ||
         fail(error, SARRUS_ERROR_USAGE,
              audience_is_window()
                  ? _("This export needs a strategy. Choose one on the Strategy page.")
                  : _("This export needs a strategy. Name one with --strategy."));
}

Strategy *print_job_trial(PrintJob *job, Trial *trial, GError **error) {
  if (!print_job_check_strategy(job, error))
    return NULL;
  g_autoptr(Strategy) strategy = strategy_new_handbook(job->handbook, job->rules, error);
  *trial = job->terms;
  if (!trial->start)
    trial->start = job->line;
  trial->strategy = strategy;
  trial->engine = job->engine;
  trial->monitor = job->monitor;
  return strategy && trial_check(trial, error) ? g_steal_pointer(&strategy) : NULL;
}

const Verification *print_job_verify(PrintJob *job, GError **error) {
  PrintMemory *memory = job->memory;
  if (memory->verification && memory->verification_has_symmetry == job->terms.symmetry)
    return memory->verification;
  g_clear_pointer(&memory->verification, verification_free);
  Trial trial;
  g_autoptr(Strategy) strategy = print_job_trial(job, &trial, error);
  if (!strategy)
    return NULL;
  memory->verification_has_symmetry = trial.symmetry;
  memory->verification = verification_new(&trial, error);
  memory->verification_is_partial = monitor_stopped(job->monitor);
  return memory->verification;
}
