/* Work on other threads, watched, stopped and abandoned from the main one as the window does it.
 * The engines get several threads whatever the machine has. */
#include "app/harness.h"
#include "app/model/worker.h"
#include "app/report/report-work.h"
#include "app/strategy/strategy-work.h"
#include "catalog/catalog.h"
#include "export/entry.h"
#include "games/gomoku/mnk/job.h"
#include "games/gomoku/mnk/relay.h"
#include "support/fixtures.h"

/* So little memory that the threads fight over the entries of their tables. */
static const EngineLimits crowded = {4, 2 << 20};

enum { ROUNDS = 3, POSITIONS_PER_ROUND = 20000 };

typedef struct {
  const char *name, *spec, *hard, *easy; /* the last two are moves */
} Subject;

static const Subject subjects[] = {
    {"determinant", "determinant:size=4", "8_1", "8_1 3_6 12_11 5_16 16_2 1_7 9_12 2_3"},
    {"determinant-signed", HARD_GAME, "", "-8_1 8_2 -7_3 7_6 -6_7 6_8 -5_9 5_11 -4_14"},
    {"mnk", "mnk:width=7,height=6,k=4", "a1", "c3 a1 d3 g6"},
    {"gomoku", "gomoku", "h8 h9 i8 i9", "h8 a1 i8 o15 j9 a15 j10 o1 j8"},
};

static void run_search(Engine *engine, gpointer search) {
  engine_run(engine, search);
}

static void set_flag(GObject *source, GAsyncResult *result, gpointer flag) {
  *(gboolean *)flag = TRUE;
}

static gboolean knows_winner(Search *search) {
  g_autoptr(Solution) solution = search_snapshot(search);
  g_assert_true(position_equal(solution->position, search_position(search)));
  return result_is_known(solution->result);
}

/* Takes snapshots until the winner is known or so many positions are visited, and then cancels. */
static Result watch(Worker *worker, const Position *position, guint64 positions) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(Monitor) monitor = monitor_new(cancellable, NO_TIME_LIMIT);
  g_autoptr(Search) search = search_new(position, SCOPE_ALL, monitor);
  gboolean is_done = FALSE;
  GTask *task = g_task_new(NULL, cancellable, set_flag, &is_done);
  g_task_set_task_data(task, search, NULL);
  worker_run(worker, position->game, BUDGET_ANALYSIS, task, run_search);
  wait_until(is_done || knows_winner(search) || monitor_progress(monitor).visited >= positions);
  g_cancellable_cancel(cancellable);
  wait_until(is_done);
  g_autoptr(Solution) solution = search_snapshot(search);
  return solution->result;
}

static void test_worker(gconstpointer data) {
  const Subject *subject = data;
  g_autoptr(Position) hard = fixture_position(subject->spec, subject->hard);
  g_autoptr(Position) easy = fixture_position(subject->spec, subject->easy);
  g_autoptr(Engine) alone = catalog_engine_new(easy->game, (EngineLimits){1, 16 << 20});
  Winner expected = engine_value(alone, easy, SCOPE_WINNER, NULL).winner;
  g_assert_cmpint(expected, !=, WINNER_UNKNOWN);
  Worker *worker = worker_new();
  for (guint round = 1; round <= ROUNDS; round++) {
    watch(worker, hard, round * POSITIONS_PER_ROUND);
    g_assert_cmpint(watch(worker, easy, G_MAXUINT64).winner, ==, expected);
  }
  worker_free(worker);
}

static void run_relay(Engine *engine, gpointer search) {
  mnk_relay(engine, search);
}

static gboolean has_suggestions(Search *search) {
  g_autoptr(Solution) solution = search_snapshot(search);
  return solution->suggestions->len > 0;
}

/* One more thread copies the prover's answers into the search of the m,n,k game while it works. */
static void test_relay(void) {
  g_autoptr(Position) position = fixture_position("mnk:width=12,height=12,k=5", "f6 f7 g6 g7");
  g_autoptr(Game) gomoku = fixture_game("gomoku:size=12");
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Search) search = search_new(position, SCOPE_ALL, monitor);
  gboolean is_done = FALSE;
  GTask *task = g_task_new(NULL, NULL, set_flag, &is_done);
  g_task_set_task_data(task, search, NULL);
  Worker *worker = worker_new();
  worker_run(worker, gomoku, BUDGET_ANALYSIS, task, run_relay);
  worker_free(worker);
  wait_until(is_done || has_suggestions(search));
  monitor_stop(monitor);
  wait_until(is_done);
  g_assert_true(has_suggestions(search));
}

/* The engine shares only long searches, so this sets up its solver to share every one. */
static Solution *solve_mnk(const Position *position, EngineLimits limits) {
  const Game *game = position->game;
  g_autofree MnkShape *shape = mnk_shape_new(game->width, game->height, lines_settings(game)->k);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Search) search = search_new(position, SCOPE_BEST, monitor);
  MnkSolver solver = {shape, &mnk_prover_64, mnk_prover_64.create(shape, limits.memory), monitor,
                      limits.threads};
  g_assert_true(mnk_solve(&solver, search, G_MAXINT32));
  mnk_prover_64.destroy(solver.prover);
  return search_snapshot(search);
}

static void test_mnk_crew(void) {
  static const char *const cases[][2] = {
      {"mnk:width=6,height=4", ""},      {"mnk:width=6,height=4", "a1 c2"},
      {"mnk:width=6,height=5", ""},      {"mnk:width=6,height=5", "a1"},
      {"mnk:width=5,height=5", "c3 a1"}, {"mnk:width=7,height=7,k=5", ""},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Position) position = fixture_position(cases[i][0], cases[i][1]);
    g_autoptr(Solution) alone = solve_mnk(position, (EngineLimits){1, crowded.memory});
    g_autoptr(Solution) together = solve_mnk(position, crowded);
    g_assert_cmpint(together->result.winner, ==, alone->result.winner);
    g_assert_cmpint(together->result.remoteness, ==, alone->result.remoteness);
    g_assert_cmpint(together->best, ==, alone->best);
  }
}

static void keep_labels(gpointer labels, guint64 first, const MapLabel *more, guint count) {
  memcpy((MapLabel *)labels + first, more, count * sizeof *more);
}

/* The boards of a map are dealt out among the threads. */
static void test_map_of_boards(void) {
  g_autoptr(Game) game =
      fixture_game("own:let: w = 1, h = 1 | board: w by h | first: ./. -> x/x | second: .. -> oo");
  MapLabel alone[4 * 4] = {0}, together[4 * 4] = {0};
  MapRequest request = {(MapRange[]){{"w", 1, 4}, {"h", 1, 4}}, 2, .take = keep_labels, alone};
  g_assert_true(game->entry->map->sweep(game, &request, (EngineLimits){1, 64 << 20}, NULL, NULL));
  request.data = together;
  g_assert_true(game->entry->map->sweep(game, &request, (EngineLimits){4, 64 << 20}, NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS(alone); i++) {
    g_assert_cmpint(alone[i].winner, !=, WINNER_UNKNOWN);
    g_assert_cmpint(together[i].winner, ==, alone[i].winner);
  }
}

typedef struct {
  JobRunner *runner;
  GString *delivered;
} Asker;

static gpointer wait_for_stop(const Job *job) {
  g_assert_null(job->engine);
  while (!monitor_poll(job->monitor, 1))
    g_usleep(100);
  return g_strdup(job->question);
}

static void note_answer(gpointer owner, gpointer answer) {
  g_string_append(((Asker *)owner)->delivered, answer);
  g_free(answer);
}

static void stop_once_begun(gpointer owner, Progress progress) {
  if (progress.visited > 0)
    job_runner_stop(((Asker *)owner)->runner);
}

/* Jobs without an engine: one cancelled at work, one during its delay, and one stopped. */
static void test_last_job_is_delivered(void) {
  static const JobKind endless = {wait_for_stop, note_answer, g_free};
  static const JobKind delayed = {wait_for_stop, note_answer, g_free, .delay = 1};
  static const JobKind watched = {wait_for_stop, note_answer, g_free,
                                  .show_progress = stop_once_begun, 1};
  g_autoptr(GString) delivered = g_string_new("");
  Asker asker = {job_runner_new(&asker), delivered};
  job_runner_start(asker.runner, job_new(&endless, NULL, (char *)"a"));
  wait_until(monitor_progress(job_runner_current(asker.runner)->monitor).visited > 0);
  job_runner_start(asker.runner, job_new(&delayed, NULL, (char *)"b"));
  job_runner_start(asker.runner, job_new(&watched, NULL, (char *)"c"));
  wait_until(!job_runner_current(asker.runner));
  g_assert_cmpstr(delivered->str, ==, "c");
  job_runner_free(asker.runner);
}

static void keep_finding(gpointer place, gpointer finding) {
  *(Finding **)place = finding;
}

static void test_sage(void) {
  g_autoptr(Line) hard = fixture_line("determinant:size=4", ""),
                  easy = fixture_line("tictactoe", "");
  Finding *finding = NULL;
  static const JobKind kind = {STRATEGY_WORK(keep_finding)};
  JobRunner *runner = job_runner_new(&finding);
  job_runner_start(
      runner, strategy_test_job(&kind, &(Trial){hard, .aim = AIM_WIN}, strategy_new_perfect()));
  wait_until(monitor_progress(job_runner_current(runner)->monitor).visited > 0);
  job_runner_stop(runner);
  wait_until(finding);
  g_assert_cmpint(finding->verification->verdict, ==, VERDICT_UNKNOWN);
  g_clear_pointer(&finding, finding_free);

  job_runner_start(
      runner, strategy_test_job(&kind, &(Trial){hard, .aim = AIM_WIN}, strategy_new_perfect()));
  wait_until(monitor_progress(job_runner_current(runner)->monitor).visited > 0);
  job_runner_start(runner, strategy_repair_job(&kind, &(Trial){easy}, handbook_new(easy, NULL)));
  wait_until(finding);
  g_assert_nonnull(finding->repair);
  g_clear_pointer(&finding, finding_free);
  job_runner_free(runner);
}

typedef struct {
  guint ended, drawn;
} Exports;

static void count_export(gpointer data, gpointer answer) {
  Exports *exports = data;
  g_autoptr(ReportOutcome) outcome = answer;
  exports->ended++;
  exports->drawn += outcome->printout && outcome->bytes[FORMAT_PDF];
}

static const Job *start_export(GPtrArray *runners, const ReportOrder *order, Exports *exports) {
  static const JobKind kind = {REPORT_WORK(count_export)};
  JobRunner *runner = job_runner_new(exports);
  g_ptr_array_add(runners, runner);
  job_runner_start(runner, report_order_job(&kind, order));
  return job_runner_current(runner);
}

/* Every kind at once takes turns at one job, which is released meanwhile; one order is cancelled.
 */
static void test_exports(void) {
  g_autoptr(Line) line = fixture_line("determinant", "3_5 5_8 1_2 4_6");
  SharedPrintJob *job = shared_print_job_new(export_job_new_for_line(line, crowded));
  g_autoptr(GPtrArray) runners = g_ptr_array_new_with_free_func((GDestroyNotify)job_runner_free);
  Exports exports = {0};
  guint kinds = 0;
  for (; export_kind(kinds); kinds++) {
    ReportOrder order = {ORDER_COPY, job, export_default_options(export_kind(kinds))};
    start_export(runners, &order, &exports);
  }
  ReportOrder unwanted = {ORDER_PREVIEW, job, export_default_options(export_kind(0))};
  g_cancellable_cancel(start_export(runners, &unwanted, &exports)->cancellable);
  shared_print_job_release(job);
  wait_until(exports.ended == kinds + 1);
  g_assert_cmpuint(exports.drawn, ==, kinds);
}

static void test_threads_are_lent(void) {
  EngineLimits before = budget_total();
  budget_set_total((EngineLimits){8, 1024 << 20});
  g_assert_cmpuint(budget_borrow_threads(BUDGET_QUESTION), ==, 4);
  g_assert_cmpuint(budget_borrow_threads(BUDGET_ANALYSIS), ==, 4);
  g_assert_cmpuint(budget_borrow_threads(BUDGET_STRATEGY), ==, 1);
  budget_return_threads(4 + 4 + 1);
  g_assert_cmpuint(budget_borrow_threads(BUDGET_ANALYSIS), ==, 8);
  budget_return_threads(8);
  /* Every part but the analysis has a sage, or a twin. */
  gsize memory = budget_share(BUDGET_ANALYSIS).memory;
  for (BudgetPart part = BUDGET_QUESTION; part <= BUDGET_ARTICLE; part++)
    memory += 2 * budget_share(part).memory;
  g_assert_cmpuint(memory, ==, 1024 << 20);
  budget_set_total(before);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  budget_set_total((EngineLimits){crowded.threads, 2 * crowded.memory});
  g_test_add_func("/threads/budget", test_threads_are_lent);
  for (gsize i = 0; i < G_N_ELEMENTS(subjects); i++) {
    g_autofree char *path = g_strconcat("/threads/worker/", subjects[i].name, NULL);
    g_test_add_data_func(path, &subjects[i], test_worker);
  }
  g_test_add_func("/threads/last-job", test_last_job_is_delivered);
  g_test_add_func("/threads/relay", test_relay);
  g_test_add_func("/threads/mnk", test_mnk_crew);
  g_test_add_func("/threads/map", test_map_of_boards);
  g_test_add_func("/threads/sage", test_sage);
  g_test_add_func("/threads/exports", test_exports);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
