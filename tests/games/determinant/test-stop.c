/* A stopped search reports only what it proved, and leaves nothing false in the engine's table. */
#include <pthread.h>

#include "games/determinant/engine/engine.h"
#include "support/fixtures.h"

#define SIZE_4 "determinant:size=4"

typedef struct {
  Engine *engine;
  Search *search;
} Run;

static void *run_search(void *data) {
  Run *run = data;
  engine_run(run->engine, run->search);
  return NULL;
}

static Engine *engine_for(const Position *position, guint threads) {
  return engine_new(&determinant_engine, position->game, (EngineLimits){threads, 16 << 20});
}

static void assert_part_of(Result part, Result whole) {
  if (part.has_margin)
    g_assert_cmpint(part.margin, ==, whole.margin);
  if (result_is_known(part))
    g_assert_cmpint(part.winner, ==, whole.winner);
}

static void assert_consistent(const Solution *part, const Solution *whole) {
  assert_part_of(part->result, whole->result);
  for (guint i = 0; i < part->moves->len; i++)
    assert_part_of(solution_move(part, i)->result, solution_move(whole, i)->result);
  for (guint i = 0; i < part->line->len; i++)
    g_assert_cmpint(g_array_index(part->line, Move, i), ==, g_array_index(whole->line, Move, i));
}

/* Allows ever more time, so that on any machine the stops fall all over the search. */
static void assert_survives_stops(const char *moves, Scope scope, guint threads) {
  g_autoptr(Position) position = fixture_position(SIZE_4, moves);
  g_autoptr(Engine) fresh = engine_for(position, 1);
  g_autoptr(Solution) whole = engine_solve(fresh, position, scope, NULL);
  g_autoptr(Engine) engine = engine_for(position, threads);
  gboolean stopped = TRUE;
  for (int microseconds = 50; stopped; microseconds += microseconds / 4) {
    g_autoptr(Monitor) monitor = monitor_new(NULL, (double)microseconds / G_USEC_PER_SEC);
    g_autoptr(Solution) part = engine_solve(engine, position, scope, monitor);
    assert_consistent(part, whole);
    stopped = monitor_stopped(monitor);
    g_assert_true(stopped || solution_tally(part).final == whole->moves->len);
    g_assert_true(stopped || part->line->len == whole->line->len);
  }
}

static void test_stops(gconstpointer threads) {
  assert_survives_stops("8_1 3_6 12_11 5_16 16_2 1_7 9_12", SCOPE_ALL, GPOINTER_TO_UINT(threads));
  assert_survives_stops("8_1 3_6 12_11 5_16 16_2", SCOPE_BEST, GPOINTER_TO_UINT(threads));
}

/* The winner of this position takes a moment, and the margins of all its moves take far longer. */
static void test_winner_comes_first(void) {
  g_autoptr(Position) position = fixture_position(SIZE_4, "16_1 15_5 14_9 13_13");
  g_autoptr(Engine) engine = engine_for(position, 2);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Search) search = search_new(position, SCOPE_ALL, monitor);
  Run run = {engine, search};
  pthread_t thread;
  g_assert_cmpint(pthread_create(&thread, NULL, run_search, &run), ==, 0);
  for (Winner winner = WINNER_UNKNOWN; winner == WINNER_UNKNOWN; g_usleep(100)) {
    g_autoptr(Solution) so_far = search_snapshot(search);
    winner = so_far->result.winner;
  }
  monitor_stop(monitor);
  pthread_join(thread, NULL);
  g_autoptr(Solution) solution = search_snapshot(search);
  g_assert_cmpint(solution->result.winner, ==, WINNER_FIRST);
}

static void test_out_of_reach(void) {
  g_autoptr(Position) position = fixture_position(SIZE_4, "");
  g_autoptr(Engine) engine = engine_for(position, 2);
  g_autoptr(Monitor) monitor = monitor_new(NULL, 0.05);
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, monitor);
  g_assert_true(monitor_stopped(monitor));
  g_assert_false(solution->result.has_margin);
  g_assert_cmpint(solution->best, ==, MOVE_NONE);
  g_autoptr(Position) later = fixture_position(SIZE_4, "8_1 3_6 12_11 5_16 16_2 1_7 9_12");
  g_assert_cmpint(engine_value(engine, later, SCOPE_VALUE, NULL).margin, ==, -13309);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/determinant/stop/one-thread", GUINT_TO_POINTER(1), test_stops);
  g_test_add_data_func("/determinant/stop/three-threads", GUINT_TO_POINTER(3), test_stops);
  g_test_add_func("/determinant/stop/winner-comes-first", test_winner_comes_first);
  g_test_add_func("/determinant/stop/out-of-reach", test_out_of_reach);
  return g_test_run();
}
