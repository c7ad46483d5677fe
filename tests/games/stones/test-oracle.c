/* Each method of the stones engine against the plain solver, and periods against their definition.
 */
#include "catalog/catalog.h"
#include "games/stones/engine/sum.h"
#include "support/fixtures.h"
#include "support/plain-solver.h"

enum { GAMES = 120, CHECKED_HEAPS = 1500 };

static void append_list(GString *spec, GRand *rand, int count, int least, int most) {
  for (int i = 0; i < count; i++)
    g_string_append_printf(spec, "%s%d", i ? "/" : "", g_rand_int_range(rand, least, most + 1));
}

static Game *random_game(GRand *rand, int heaps, int most_stones) {
  g_autoptr(GString) spec = g_string_new("stones:heap=");
  append_list(spec, rand, heaps, 0, most_stones);
  g_string_append(spec, ",take=");
  if (g_rand_int_range(rand, 0, 4) == 0)
    g_string_append(spec, "any");
  else
    append_list(spec, rand, g_rand_int_range(rand, 1, 5), 1, MIN(most_stones, 12));
  g_string_append(spec, g_rand_boolean(rand) ? ",last=loses" : "");
  return fixture_game(spec->str);
}

static void assert_agrees(Result found, Result plain, gboolean exactly) {
  g_assert_cmpint(found.winner, ==, plain.winner);
  g_assert_cmpint(found.remoteness, ==, exactly ? plain.remoteness : REMOTENESS_NONE);
}

static void check_solution(const Solution *solution, gboolean exactly) {
  g_autoptr(PlainSolver) plain = plain_solver_new();
  g_autoptr(Position) position = position_copy(solution->position);
  Result value = plain_solver_value(plain, position);
  assert_agrees(solution->result, value, exactly);
  for (guint i = 0; i < solution->moves->len; i++)
    assert_agrees(solution_move(solution, i)->result,
                  plain_solver_value_after(plain, position, solution_move(solution, i)->move),
                  exactly);
  for (guint i = 0; i < solution->line->len; i++) {
    Move move = g_array_index(solution->line, Move, i);
    g_assert_true(position_check_move(position, move, NULL));
    if (exactly)
      g_assert_cmpint(move, ==, plain_solver_best(plain, position));
    position_play(position, move);
    g_assert_cmpint(plain_solver_value(plain, position).winner, ==, value.winner);
  }
  g_assert_true(position_is_over(position));
}

static void test_exact_values(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < GAMES; i++) {
    int heaps = 1 + i % 3;
    g_autoptr(Game) game = random_game(rand, heaps, heaps == 1 ? 80 : 5);
    g_autoptr(Engine) engine = catalog_engine_new(game, (EngineLimits){1, 1 << 24});
    g_autoptr(Position) position = position_new(game);
    g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, NULL);
    check_solution(solution, TRUE);
  }
}

static void test_sums(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int i = 0; i < 2 * GAMES; i++) {
    g_autoptr(Game) game = random_game(rand, 2 + i % 3, i % 3 == 0 ? 20 : i % 3 == 1 ? 7 : 2);
    g_autoptr(Position) position = position_new(game);
    if (!heap_sum_applies(stones_settings(game)) || position_is_over(position))
      continue;
    g_autoptr(HeapTable) grundy = heap_table_new(stones_settings(game), HEAP_GRUNDY);
    g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
    g_autoptr(Search) search = search_new(position, SCOPE_ALL, monitor);
    heap_sum_solve(grundy, search);
    g_autoptr(Solution) solution = search_snapshot(search);
    check_solution(solution, FALSE);
  }
}

/* The first heap from which `wins` repeats with this period. */
static int start_of_repeats(const gboolean *wins, int period) {
  int start = CHECKED_HEAPS - period;
  while (start > 0 && wins[start - 1] == wins[start - 1 + period])
    start--;
  return start;
}

static void label_by_definition(const StonesSettings *settings, gboolean *wins) {
  for (int heap = 0; heap < CHECKED_HEAPS; heap++) {
    int takes = stones_count_takes(settings, heap);
    wins[heap] = takes == 0 && settings->last_loses;
    for (int i = 0; i < takes && !wins[heap]; i++)
      wins[heap] = !wins[heap - stones_take(settings, i)];
  }
}

static void test_periods(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  for (int i = 0; i < 2 * GAMES; i++) {
    g_autoptr(Game) game = random_game(rand, 1, 40);
    g_autoptr(Labelling) found = game->entry->label(game, LABELLING_MOST_HEAPS, monitor);
    gboolean wins[CHECKED_HEAPS] = {0};
    label_by_definition(stones_settings(game), wins);
    for (int heap = 0; heap < found->count; heap++)
      g_assert_cmpint(found->wins[heap], ==, wins[heap]);
    int period = 1;
    while (start_of_repeats(wins, period) > CHECKED_HEAPS / 2)
      period++;
    g_assert_cmpint(found->period, ==, period);
    g_assert_cmpint(found->preperiod, ==, start_of_repeats(wins, period));
  }
}

/* Period 7 with a largest take of 4 needs the heaps 0 to 10. */
static void test_period_waits_for_proof(void) {
  g_autoptr(Game) game = fixture_game("stones:heap=30,take=1/3/4");
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Labelling) too_few = game->entry->label(game, 10, monitor);
  g_autoptr(Labelling) enough = game->entry->label(game, 11, monitor);
  g_autoptr(Labelling) all = game->entry->label(game, LABELLING_MOST_HEAPS, monitor);
  g_assert_cmpint(too_few->period, ==, PERIOD_UNPROVED);
  g_assert_cmpint(enough->period, ==, 7);
  g_assert_false(labelling_shows_period(all, 10));
  g_assert_true(labelling_shows_period(all, 11));
}

static void test_stopped_labelling(void) {
  g_autoptr(Game) game = fixture_game("stones:heap=1000000,take=1/999999");
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  monitor_stop(monitor);
  g_autoptr(Labelling) found = game->entry->label(game, LABELLING_MOST_HEAPS, monitor);
  g_assert_true(found->is_cut);
  g_assert_cmpint(found->count, <, 1000000);
  g_assert_cmpint(found->period, ==, PERIOD_UNPROVED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/stones/exact-values", test_exact_values);
  g_test_add_func("/stones/sums", test_sums);
  g_test_add_func("/stones/periods", test_periods);
  g_test_add_func("/stones/period-waits-for-proof", test_period_waits_for_proof);
  g_test_add_func("/stones/stopped-labelling", test_stopped_labelling);
  return g_test_run();
}
