#include "game/position.h"
#include "games/determinant/census.h"
#include "solve/census-walk.h"
#include "support/fixtures.h"

#define MIB ((gsize)1 << 20)

/* A long game with known counts: take one or two stones from a heap. Its games are a Fibonacci
 * number, and either player can face any heap but the two largest. */
static const Option heap_options[] = {{"heap", "Heap", OPTION_NUMBER, .most = 1000000}, {NULL}};

static gboolean heap_configure(Game *game, GError **error) {
  game->state_size = sizeof(int);
  return TRUE;
}

static void heap_start(Position *position) {
  *(int *)position->state = spec_number(position->game->spec, "heap");
}

static Result heap_outcome(const Position *position) {
  return *(const int *)position->state ? RESULT_UNKNOWN : result_from_winner(WINNER_DRAW, 0);
}

static void heap_list_moves(const Position *position, GArray *moves) {
  for (Move take = 1; take <= MIN(2, *(const int *)position->state); take++)
    g_array_append_val(moves, take);
}

static void heap_play(Position *position, Move take) {
  *(int *)position->state -= take;
}

static const Rules heap_rules = {
    .name = "heap",
    .options = heap_options,
    .configure = heap_configure,
    .start = heap_start,
    .outcome = heap_outcome,
    .list_moves = heap_list_moves,
    .play = heap_play,
};

static Census *take(CensusMethod method, const Game *game, gsize memory) {
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  return census_take(method, game, memory, monitor);
}

static void test_formula_against_walk(void) {
  static const char *const specs[] = {
      "determinant:size=2",
      "determinant:size=2,numbers=0/0/-1/5",
      "determinant:size=2,numbers=7/7/7/7",
      "determinant:numbers=1/1/1/1/1/2/2/2/2",
      "determinant:numbers=3/3/3/3/3/3/1/1/2,form=matrix",
      "determinant:size=4,numbers=1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(specs); i++) {
    g_autoptr(Game) game = fixture_game(specs[i]);
    g_autoptr(Census) formula = take(census_of_determinant, game, 0);
    g_autoptr(Census) walk = take(census_by_walking, game, 64 * MIB);
    g_assert_true(census_is_complete(formula) && census_is_complete(walk));
    for (CountKind kind = 0; kind < COUNT_KINDS; kind++)
      g_assert_cmpint(mpz_cmp(census_count(formula, kind), census_count(walk, kind)), ==, 0);
  }
}

static void test_large_counts(void) {
  g_autoptr(Game) game = game_new(&heap_rules, "heap:heap=1000", NULL);
  g_autoptr(Census) census = take(census_by_walking, game, MIB);
  g_assert_true(census_is_complete(census));
  g_assert_cmpuint(mpz_get_ui(census_count(census, COUNT_POSITIONS)), ==, 2000);
  mpz_t fibonacci;
  mpz_init(fibonacci);
  mpz_fib_ui(fibonacci, 1001);
  g_assert_cmpint(mpz_cmp(census_count(census, COUNT_GAMES), fibonacci), ==, 0);
  mpz_clear(fibonacci);
}

static void test_games_outgrow_memory(void) {
  g_autoptr(Game) game = game_new(&heap_rules, "heap:heap=100000", NULL);
  g_autoptr(Census) census = take(census_by_walking, game, 16 * MIB);
  g_assert_null(census_count(census, COUNT_GAMES));
  g_assert_cmpuint(mpz_get_ui(census_count(census, COUNT_POSITIONS)), ==, 200000);
}

static void assert_nothing_counted(const Census *census) {
  for (CountKind kind = 0; kind < COUNT_KINDS; kind++)
    g_assert_null(census_count(census, kind));
}

static void test_limits(void) {
  g_autoptr(Game) game = fixture_game("determinant:size=4");
  g_autoptr(Census) cramped = take(census_by_walking, game, MIB / 8);
  assert_nothing_counted(cramped);
  g_autoptr(Monitor) monitor = monitor_new(NULL, 0.01);
  g_autoptr(Census) hurried = census_take(census_by_walking, game, 1024 * MIB, monitor);
  g_assert_true(monitor_stopped(monitor));
  assert_nothing_counted(hurried);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/census/formula-against-walk", test_formula_against_walk);
  g_test_add_func("/census/large-counts", test_large_counts);
  g_test_add_func("/census/games-outgrow-memory", test_games_outgrow_memory);
  g_test_add_func("/census/limits", test_limits);
  return g_test_run();
}
