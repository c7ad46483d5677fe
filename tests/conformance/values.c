/* Each game's engine against the plain solver, which knows no symmetry. */
#include "conformance/samples.h"
#include "support/fixtures.h"
#include "support/plain-solver.h"

enum { ENDGAMES = 3 };
#define OPEN_ENDED_SECONDS 0.05

static void assert_follows_from_moves(const Solution *solution) {
  Result best = solution_move(solution, 0)->result;
  for (guint i = 1; i < solution->moves->len; i++)
    if (result_compare(solution_move(solution, i)->result, best, solution->position->to_move) > 0)
      best = solution_move(solution, i)->result;
  assert_same_result(solution->result, result_a_move_before(best));
}

static void assert_line_is_best_play(PlainSolver *plain, const Solution *solution) {
  g_autoptr(Position) position = position_copy(solution->position);
  g_assert_cmpint(solution->best, ==, plain_solver_best(plain, position));
  for (guint i = 0; i < solution->line->len; i++) {
    Move move = g_array_index(solution->line, Move, i);
    g_assert_cmpint(move, ==, plain_solver_best(plain, position));
    position_play(position, move);
  }
  gboolean goes_round = position->game->may_repeat && !position_is_over(position);
  Result end =
      goes_round ? result_from_winner(WINNER_DRAW, REMOTENESS_NONE) : position_outcome(position);
  if (end.winner != WINNER_DRAW)
    end.remoteness += (gint32)solution->line->len;
  assert_same_result(end, solution->result);
}

static void assert_solved(Engine *engine, PlainSolver *plain, const Position *position) {
  Result expected = plain_solver_value(plain, position);
  g_assert_cmpint(engine_value(engine, position, SCOPE_WINNER, NULL).winner, ==, expected.winner);
  assert_same_result(engine_value(engine, position, SCOPE_VALUE, NULL), expected);
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, NULL);
  assert_same_result(solution->result, expected);
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    assert_same_result(value->result, plain_solver_value_after(plain, position, value->move));
  }
  assert_follows_from_moves(solution);
  assert_line_is_best_play(plain, solution);
}

static void assert_not_false(Result found, Result expected) {
  g_assert_true(!result_is_known(found) || found.winner == expected.winner);
  g_assert_true(found.remoteness == REMOTENESS_NONE || found.remoteness == expected.remoteness);
}

/* An open-ended engine may leave anything unknown, but must claim nothing false. */
static void assert_sound(Engine *engine, PlainSolver *plain, const Position *position) {
  g_autoptr(Solution) solution = engine_try(engine, position, SCOPE_ALL, NULL, OPEN_ENDED_SECONDS);
  assert_not_false(solution->result, plain_solver_value(plain, position));
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    assert_not_false(value->result, plain_solver_value_after(plain, position, value->move));
  }
}

/* The positions of a random game from each sample endgame on. */
static GPtrArray *sample_positions(const char *spec) {
  GPtrArray *positions = g_ptr_array_new_with_free_func((GDestroyNotify)position_free);
  for (guint32 seed = 0; seed < ENDGAMES; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Line) line = sample_endgame(spec, seed);
    while (sample_goes_on(line)) {
      g_ptr_array_add(positions, position_copy(line->end));
      g_autoptr(GArray) moves = position_moves(line->end);
      line_play(line, g_array_index(moves, Move, g_rand_int_range(rand, 0, (gint32)moves->len)));
    }
  }
  return positions;
}

static gboolean skip_without_endgames(const char *spec) {
  g_autoptr(Game) game = fixture_game(spec);
  if (game->is_unbounded)
    g_test_skip("The unbounded board has no endgame that a plain solver could finish.");
  return game->is_unbounded;
}

static void test_engine(gconstpointer spec) {
  if (skip_without_endgames(spec))
    return;
  g_autoptr(Game) game = fixture_game(spec);
  g_autoptr(Engine) engine = catalog_engine_new(game, engine_default_limits());
  g_autoptr(PlainSolver) plain = plain_solver_new();
  g_autoptr(GPtrArray) positions = sample_positions(spec);
  for (guint i = 0; i < positions->len; i++)
    (engine_is_open_ended(engine) ? assert_sound : assert_solved)(engine, plain,
                                                                  positions->pdata[i]);
}

static void test_symmetry(gconstpointer spec) {
  if (skip_without_endgames(spec))
    return;
  g_autoptr(PlainSolver) plain = plain_solver_new();
  g_autoptr(GPtrArray) positions = sample_positions(spec);
  for (guint i = 0; i < positions->len; i++) {
    g_autoptr(Position) twin = position_canonical(positions->pdata[i]);
    assert_same_result(plain_solver_value(plain, twin),
                       plain_solver_value(plain, positions->pdata[i]));
  }
}

void add_value_tests(void) {
  add_test_for_variants("/values/engine", test_engine);
  add_test_for_variants("/values/symmetry", test_symmetry);
}
