/* The tuned engine against the plain solver, and against itself where that one is too slow. */
#include "games/determinant/engine/engine.h"
#include "games/determinant/plain-determinant.h"
#include "games/determinant/random-determinant.h"
#include "support/fixtures.h"

enum { PLAIN_TABLE_BITS = 17 };

static const EngineLimits limits[] = {
    {.threads = 1, .memory = 64 << 20},
    {.threads = 4, .memory = 64 << 20},
    {.threads = 3, .memory = 1},
};

static Position *random_position(GRand *rand, const Game *game, int empties) {
  g_autoptr(Line) line = random_determinant_line(rand, game, empties);
  return g_rand_boolean(rand) ? position_after_pass(line->end) : position_copy(line->end);
}

static gint32 margin_after(PlainDeterminant *plain, const Position *position, Move move) {
  g_autoptr(Position) next = position_after(position, move);
  return plain_determinant_margin(plain, next);
}

static Move first_move_keeping(PlainDeterminant *plain, const Position *position, gint32 margin) {
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++)
    if (margin_after(plain, position, g_array_index(moves, Move, i)) == margin)
      return g_array_index(moves, Move, i);
  return MOVE_NONE;
}

static void assert_line_is_first_best(PlainDeterminant *plain, const Solution *solution) {
  g_autoptr(Position) position = position_copy(solution->position);
  for (guint i = 0; i < solution->line->len; i++) {
    Move move = g_array_index(solution->line, Move, i);
    g_assert_cmpint(move, ==, first_move_keeping(plain, position, solution->result.margin));
    position_play(position, move);
  }
  g_assert_true(position_is_over(position));
}

static void assert_agrees_with_plain(Engine *engine, PlainDeterminant *plain,
                                     const Position *position, int empties, Scope scope) {
  Result expected = result_from_margin(plain_determinant_margin(plain, position), empties);
  g_assert_cmpint(engine_value(engine, position, SCOPE_WINNER, NULL).winner, ==, expected.winner);
  g_autoptr(Solution) solution = engine_solve(engine, position, scope, NULL);
  g_assert_cmpint(solution->result.margin, ==, expected.margin);
  g_assert_true(result_equal(solution->result, expected));
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    expected = result_from_margin(margin_after(plain, position, value->move), empties - 1);
    g_assert_cmpint(value->result.margin, ==, expected.margin);
    g_assert_true(result_equal(value->result, expected));
  }
  if (scope >= SCOPE_BEST)
    assert_line_is_first_best(plain, solution);
}

/* One engine serves all positions of a game, so each finds the table used by the others. */
static void check_game(GRand *rand, const Game *game, int fewest, int most, Scope scope) {
  g_test_message("%s", game->name);
  g_autoptr(PlainDeterminant) plain = plain_determinant_new(game, PLAIN_TABLE_BITS);
  EngineLimits chosen = limits[g_rand_int_range(rand, 0, G_N_ELEMENTS(limits))];
  g_autoptr(Engine) engine = engine_new(&determinant_engine, game, chosen);
  for (int empties = fewest; empties <= most; empties++) {
    g_autoptr(Position) position = random_position(rand, game, empties);
    g_autoptr(Position) passed = position_after_pass(position);
    assert_agrees_with_plain(engine, plain, position, empties, scope);
    assert_agrees_with_plain(engine, plain, passed, empties, SCOPE_VALUE);
  }
}

static void test_every_move(gconstpointer data) {
  int size = GPOINTER_TO_INT(data);
  g_autoptr(GRand) rand = g_rand_new_with_seed((guint32)size);
  for (int round = 0; round < 3 * NUMBERS_KINDS; round++) {
    g_autoptr(Game) game = random_determinant_game(rand, size, round % NUMBERS_KINDS);
    check_game(rand, game, 1, MIN(size * size, round < NUMBERS_KINDS ? 7 : 6), SCOPE_ALL);
  }
}

static void test_eight_empty_cells(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(8);
  for (NumbersKind kind = 0; kind <= NUMBERS_SIGNED; kind++) {
    g_autoptr(Game) game = random_determinant_game(rand, 4, kind);
    check_game(rand, game, 8, 8, SCOPE_VALUE);
  }
}

static void test_unusual_games(void) {
  static const char *const specs[] = {
      "determinant:form=matrix",
      "determinant:form=matrix,numbers=1/1/1/2/2/2/3/3/3",
      "determinant:numbers=0/0/0/0/0/0/0/0/0",
      "determinant:size=4,numbers=99/99/99/99/99/99/99/99/-99/-99/-99/-99/-99/-99/-99/-99",
  };
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (guint i = 0; i < G_N_ELEMENTS(specs); i++) {
    g_autoptr(Game) game = fixture_game(specs[i]);
    check_game(rand, game, 3, 6, SCOPE_ALL);
  }
}

static Solution *solve_within(EngineLimits chosen, const Position *position, Scope scope) {
  g_autoptr(Engine) engine = engine_new(&determinant_engine, position->game, chosen);
  return engine_solve(engine, position, scope, NULL);
}

static void assert_same_solution(const Solution *a, const Solution *b) {
  g_assert_true(a->result.has_margin);
  g_assert_true(result_equal(a->result, b->result));
  g_assert_cmpmem(a->line->data, a->line->len * sizeof(Move), b->line->data,
                  b->line->len * sizeof(Move));
  for (guint i = 0; i < a->moves->len; i++)
    g_assert_true(result_equal(solution_move(a, i)->result, solution_move(b, i)->result));
}

static void test_threads_and_memory(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(11);
  for (NumbersKind kind = 0; kind < NUMBERS_KINDS; kind++) {
    g_autoptr(Game) game = random_determinant_game(rand, 4, kind);
    Scope scope = kind % 2 ? SCOPE_ALL : SCOPE_BEST;
    int empties = kind == NUMBERS_DEFAULT ? 11 : scope == SCOPE_BEST ? 10 : 9;
    g_autoptr(Position) position = random_position(rand, game, empties);
    g_autoptr(Solution) alone = solve_within(limits[0], position, scope);
    for (guint i = 1; i < G_N_ELEMENTS(limits); i++) {
      g_autoptr(Solution) shared = solve_within(limits[i], position, scope);
      assert_same_solution(alone, shared);
    }
  }
}

/* The position's margin and its moves' come from different searches, and must fit together. */
static void test_deep_position_fits_its_moves(void) {
  g_autoptr(Position) position =
      fixture_position("determinant:size=4", "1_1 16_2 2_5 15_6 3_11 14_12");
  g_autoptr(Solution) all = solve_within(limits[1], position, SCOPE_ALL);
  g_autoptr(Solution) best = solve_within(limits[0], position, SCOPE_BEST);
  const MoveValue *greatest = solution_move(all, 0);
  for (guint i = 1; i < all->moves->len; i++)
    if (solution_move(all, i)->result.margin > greatest->result.margin)
      greatest = solution_move(all, i);
  g_assert_cmpuint(solution_tally(all).final, ==, all->moves->len);
  g_assert_cmpint(best->result.margin, ==, greatest->result.margin);
  g_assert_cmpint(best->best, ==, greatest->move);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/determinant/oracle/size-2", GINT_TO_POINTER(2), test_every_move);
  g_test_add_data_func("/determinant/oracle/size-3", GINT_TO_POINTER(3), test_every_move);
  g_test_add_data_func("/determinant/oracle/size-4", GINT_TO_POINTER(4), test_every_move);
  g_test_add_func("/determinant/oracle/eight-empty-cells", test_eight_empty_cells);
  g_test_add_func("/determinant/oracle/unusual-games", test_unusual_games);
  g_test_add_func("/determinant/oracle/threads-and-memory", test_threads_and_memory);
  g_test_add_func("/determinant/oracle/deep-position", test_deep_position_fits_its_moves);
  return g_test_run();
}
