/* The generic engine at its limits: long games, large boards, little memory and being stopped. */
#include "solve/generic-score.h"
#include "solve/generic.h"
#include "support/fixtures.h"
#include "support/plain-solver.h"

#define MIB ((gsize)1 << 20)
#define LARGE_BOARD "mnk:width=15,height=15,k=5"
enum { CORRIDOR_LENGTH = 1000000 };

/* A game that is nothing but long. A move goes one step on, or gives up. */
enum { MOVE_RESIGN, MOVE_STEP };

static gboolean corridor_configure(Game *game, GError **error) {
  game->state_size = sizeof(gint32);
  return TRUE;
}

static Result corridor_outcome(const Position *position) {
  gint32 steps = *(const gint32 *)position->state;
  if (steps < 0)
    return result_from_winner(winner_of(position->to_move), 0);
  return steps < CORRIDOR_LENGTH ? RESULT_UNKNOWN : result_from_winner(WINNER_SECOND, 0);
}

static void corridor_list_moves(const Position *position, GArray *moves) {
  g_array_append_vals(moves, (Move[]){MOVE_RESIGN, MOVE_STEP}, 2);
}

static void corridor_play(Position *position, Move move) {
  gint32 *steps = (gint32 *)position->state;
  *steps = move == MOVE_STEP ? *steps + 1 : -1;
}

static const Option no_options[] = {{NULL}};
static const Rules corridor_rules = {.name = "corridor",
                                     .options = no_options,
                                     .configure = corridor_configure,
                                     .outcome = corridor_outcome,
                                     .list_moves = corridor_list_moves,
                                     .play = corridor_play};

static Engine *engine_for(const Position *position, gsize memory) {
  return engine_new(&generic_engine, position->game, (EngineLimits){1, memory});
}

static Solution *solve_corridor(gsize memory) {
  g_autoptr(Game) game = game_new(&corridor_rules, "corridor", NULL);
  g_autoptr(Position) position = position_new(game);
  g_autoptr(Engine) engine = engine_for(position, memory);
  return engine_solve(engine, position, SCOPE_ALL, NULL);
}

static void test_million_plies(void) {
  g_autoptr(Solution) solution = solve_corridor(256 * MIB);
  g_assert_cmpint(solution->result.winner, ==, WINNER_SECOND);
  g_assert_cmpint(solution->result.remoteness, ==, CORRIDOR_LENGTH);
  g_assert_cmpuint(solution->line->len, ==, CORRIDOR_LENGTH);
}

static void test_stack_is_full(void) {
  g_autoptr(Solution) solution = solve_corridor(MIB);
  g_assert_false(result_is_known(solution->result));
  g_assert_cmpint(solution_result_of(solution, MOVE_RESIGN).winner, ==, WINNER_SECOND);
}

static void test_table_is_full(void) {
  g_autoptr(Position) position = fixture_position("mnk:width=7,height=7,k=5", "");
  g_autoptr(Engine) engine = engine_for(position, MIB / 8);
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, NULL);
  g_assert_false(result_is_known(solution->result));
  g_assert_cmpint(solution->best, ==, MOVE_NONE);
  g_assert_cmpuint(solution_tally(solution).final, ==, 0);
}

static void test_short_win_on_large_board(void) {
  g_autoptr(Position) position = fixture_position(LARGE_BOARD, "g8 a1 h8 o1 i8 a15");
  g_autoptr(Engine) engine = engine_for(position, 64 * MIB);
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_BEST, NULL);
  g_assert_cmpint(solution->result.winner, ==, WINNER_FIRST);
  g_assert_cmpint(solution->result.remoteness, ==, 3);
  g_assert_cmpint(solution->best, ==, fixture_move(position, "f8"));
}

static void assert_true_so_far(Result found, Result truth) {
  g_assert_true(!result_is_known(found) || found.winner == truth.winner);
  g_assert_true(found.remoteness == REMOTENESS_NONE || found.remoteness == truth.remoteness);
}

/* Returns whether everything is proved. */
static gboolean check_solution(PlainSolver *plain, const Solution *solution) {
  Result truth = plain_solver_value(plain, solution->position);
  assert_true_so_far(solution->result, truth);
  gboolean complete = result_equal(solution->result, truth);
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    truth = plain_solver_value_after(plain, solution->position, value->move);
    assert_true_so_far(value->result, truth);
    complete = complete && result_equal(value->result, truth);
  }
  return complete;
}

/* Wherever the deadlines fall, they must leave nothing false behind. */
static void test_stops_leave_truth(gconstpointer spec) {
  g_autoptr(Position) position = fixture_position(spec, "");
  g_autoptr(Engine) engine = engine_for(position, 64 * MIB);
  g_autoptr(PlainSolver) plain = plain_solver_new();
  for (int i = 1; i <= 30; i++) {
    g_autoptr(Monitor) monitor = monitor_new(NULL, i * 2e-5);
    g_autoptr(Solution) partial = engine_solve(engine, position, SCOPE_ALL, monitor);
    check_solution(plain, partial);
  }
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, NULL);
  g_assert_true(check_solution(plain, solution));
}

static void test_forgetting_leaves_truth(gconstpointer spec) {
  g_autoptr(Position) position = fixture_position(spec, "");
  g_autoptr(PlainSolver) plain = plain_solver_new();
  gboolean complete = FALSE;
  for (gsize memory = MIB / 256; memory <= MIB; memory *= 2) {
    g_autoptr(Engine) engine = engine_for(position, memory);
    g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, NULL);
    complete = check_solution(plain, solution);
  }
  g_assert_true(complete);
}

static Score plain_score(PlainSolver *plain, const Position *position) {
  Result truth = plain_solver_value(plain, position);
  return result_sign_for(truth, position->to_move) * (SCORE_WON - truth.remoteness);
}

/* `scores` holds the score of the first position that had each key. */
static void check_shortcuts(PlainSolver *plain, GHashTable *scores, const Position *position) {
  const Rules *rules = position->game->rules;
  Score score = plain_score(plain, position);
  Forecast forecast;
  g_assert_true(rules->foresee(position, &forecast));
  Bounds bounds = bounds_of_forecast(&forecast, position->to_move);
  g_assert_cmpint(bounds.least, <=, score);
  g_assert_cmpint(bounds.most, >=, score);
  Position *key = position_copy(position);
  rules->reduce_to_key(key);
  gpointer earlier = NULL;
  if (g_hash_table_lookup_extended(scores, key, NULL, &earlier))
    g_assert_cmpint(GPOINTER_TO_INT(earlier), ==, score);
  g_hash_table_insert(scores, key, GINT_TO_POINTER(score));
}

static void check_random_games(const Position *start, GRand *random) {
  g_autoptr(PlainSolver) plain = plain_solver_new();
  g_autoptr(GHashTable) scores =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  for (int round = 0; round < 200; round++) {
    g_autoptr(Position) position = round % 2 ? position_after_pass(start) : position_copy(start);
    while (!position_is_over(position)) {
      check_shortcuts(plain, scores, position);
      g_autoptr(GArray) moves = position_moves(position);
      position_play(position,
                    g_array_index(moves, Move, g_rand_int_range(random, 0, (gint32)moves->len)));
    }
  }
  g_autoptr(Engine) engine = engine_for(start, 16 * MIB);
  g_autoptr(Solution) solution = engine_solve(engine, start, SCOPE_ALL, NULL);
  g_assert_true(check_solution(plain, solution));
}

/* Rules.foresee and Rules.abridge, under every goal and with either kind of marks. */
static void test_shortcuts_are_true(void) {
  static const char *const goals[] = {"normal", "misere", "line-first", "line-second"};
  static const char *const boards[][3] = {
      {"width=3,height=2,k=2", "", ""},
      {"width=7,height=1,k=3", "", ""},
      {"width=3,height=3,k=3", "b1", "Xb1"},
      {"k=3", "a1 b1 d1 c2 a3 b3 d4 c4", "Xa1 Ob1 Xd1 Oc2 Xa3 Ob3 Xd4 Oc4"},
      {"k=4", "a1 b1 c1 b2 d2 a3 c3 d4", "Xa1 Ob1 Xc1 Ob2 Xd2 Oa3 Xc3 Xd4"},
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (gsize board = 0; board < G_N_ELEMENTS(boards); board++)
    for (gsize way = 0; way < 2 * G_N_ELEMENTS(goals); way++) {
      g_autofree char *spec = g_strdup_printf("mnk:%s,goal=%s,marks=%s", boards[board][0],
                                              goals[way / 2], way % 2 ? "wild" : "own");
      g_autoptr(Position) start = fixture_position(spec, boards[board][1 + way % 2]);
      check_random_games(start, random);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generic/million-plies", test_million_plies);
  g_test_add_func("/generic/stack-is-full", test_stack_is_full);
  g_test_add_func("/generic/table-is-full", test_table_is_full);
  g_test_add_func("/generic/short-win-on-large-board", test_short_win_on_large_board);
  g_test_add_data_func("/generic/stops-leave-truth", "mnk:height=3,k=3,goal=misere",
                       test_stops_leave_truth);
  g_test_add_data_func("/generic/forgetting-leaves-truth", "mnk:height=3,k=3,goal=line-second",
                       test_forgetting_leaves_truth);
  g_test_add_func("/generic/shortcuts-are-true", test_shortcuts_are_true);
  return g_test_run();
}
