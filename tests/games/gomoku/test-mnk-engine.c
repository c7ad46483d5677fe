/* The m,n,k engine against the plain and the generic solver, and against published values. */
#include "catalog/catalog.h"
#include "games/gomoku/engine/engine.h"
#include "games/gomoku/mnk/engine.h"
#include "games/gomoku/mnk/relay.h"
#include "solve/generic.h"
#include "support/fixtures.h"
#include "support/plain-solver.h"

#define ROOMY ((EngineLimits){1, (gsize)16 << 20})
#define CRAMPED ((EngineLimits){1, 4096})

typedef struct {
  int width, height, k;
  int empty; /* cells left in a random position */
} Setting;

static Game *game_of(Setting shape) {
  g_autofree char *spec =
      g_strdup_printf("mnk:width=%d,height=%d,k=%d", shape.width, shape.height, shape.k);
  return fixture_game(spec);
}

static guint rounds(guint quick) {
  return g_test_thorough() ? 50 * quick : quick;
}

static gboolean can_win_at_once(const Position *position) {
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(Position) next = position_after(position, g_array_index(moves, Move, i));
    if (result_sign_for(position_outcome(next), position->to_move) > 0)
      return TRUE;
  }
  return FALSE;
}

/* Random moves that avoid threats where they can, so that the game is still open at the end. */
static Position *random_position(const Game *game, int empty, GRand *random) {
  enum { TRIES = 6 };
  Position *position = position_new(game);
  for (int left = game->width * game->height, tries = 0; left > empty; tries++) {
    g_autoptr(GArray) moves = position_moves(position);
    g_autoptr(Position) next = position_after(
        position, g_array_index(moves, Move, g_rand_int_range(random, 0, (gint32)moves->len)));
    g_autoptr(Position) again = position_after_pass(next);
    if (position_is_over(next) && tries > 4 * TRIES) {
      position_free(position);
      position = position_new(game);
      left = game->width * game->height;
      tries = 0;
    } else if (!position_is_over(next) && (tries >= TRIES || left > 30 ||
                                           !(can_win_at_once(again) || can_win_at_once(next)))) {
      position_assign(position, next);
      left--;
      tries = 0;
    }
  }
  return position;
}

static void assert_result(Result found, Result expected) {
  g_assert_cmpstr(winner_id(found.winner), ==, winner_id(expected.winner));
  g_assert_cmpint(found.remoteness, ==, expected.remoteness);
}

/* The line is legal, and ends as the result says. */
static void assert_line(const Solution *solution) {
  g_autoptr(Position) end = position_copy(solution->position);
  for (guint i = 0; i < solution->line->len; i++) {
    g_assert_true(position_check_move(end, g_array_index(solution->line, Move, i), NULL));
    position_play(end, g_array_index(solution->line, Move, i));
  }
  g_assert_cmpint(position_outcome(end).winner, ==, solution->result.winner);
  if (solution->result.remoteness != REMOTENESS_NONE)
    g_assert_cmpint(solution->line->len, ==, solution->result.remoteness);
}

static void test_against_plain(void) {
  static const Setting shapes[] = {{5, 4, 4, 8}, {6, 3, 3, 8}, {5, 5, 4, 8}, {1, 20, 3, 8},
                                   {9, 2, 3, 8}, {6, 6, 5, 8}, {9, 8, 6, 7}, {20, 1, 2, 8}};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
    g_autoptr(Game) game = game_of(shapes[i]);
    g_autoptr(Engine) engine = engine_new(&mnk_engine, game, ROOMY);
    for (guint round = 0; round < rounds(3); round++) {
      g_autoptr(PlainSolver) plain = plain_solver_new();
      g_autoptr(Position) position = random_position(game, shapes[i].empty, random);
      g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, NULL);
      assert_result(solution->result, plain_solver_value(plain, position));
      g_assert_cmpint(solution->best, ==, plain_solver_best(plain, position));
      assert_line(solution);
      for (guint j = 0; j < solution->moves->len; j++)
        assert_result(solution_move(solution, j)->result,
                      plain_solver_value_after(plain, position, solution_move(solution, j)->move));
    }
  }
}

static void assert_same(const Solution *found, const Solution *expected) {
  assert_result(found->result, expected->result);
  g_assert_cmpmem(found->line->data, found->line->len * sizeof(Move), expected->line->data,
                  expected->line->len * sizeof(Move));
  for (guint i = 0; i < found->moves->len; i++)
    assert_result(solution_move(found, i)->result, solution_move(expected, i)->result);
}

/* The engines serve many positions each, so what their tables keep is checked too. */
static void test_against_generic(void) {
  static const Setting shapes[] = {{5, 4, 4, 12}, {5, 5, 4, 12}, {6, 5, 4, 11},  {8, 3, 4, 11},
                                   {6, 3, 3, 12}, {7, 7, 5, 11}, {2, 12, 3, 12}, {9, 9, 6, 10}};
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
    g_autoptr(Game) game = game_of(shapes[i]);
    g_autoptr(Engine) generic = engine_new(&generic_engine, game, ROOMY);
    g_autoptr(Engine) roomy = engine_new(&mnk_engine, game, ROOMY);
    g_autoptr(Engine) cramped = engine_new(&mnk_engine, game, CRAMPED);
    for (guint round = 0; round < rounds(2); round++) {
      g_autoptr(Position) position = random_position(game, shapes[i].empty, random);
      g_autoptr(Solution) expected = engine_solve(generic, position, SCOPE_ALL, NULL);
      g_autoptr(Solution) found = engine_solve(roomy, position, SCOPE_ALL, NULL);
      g_autoptr(Solution) squeezed = engine_solve(cramped, position, SCOPE_ALL, NULL);
      assert_same(found, expected);
      assert_same(squeezed, expected);
    }
  }
}

static void test_published_values(void) {
  static const struct {
    const char *spec;
    Winner winner;
  } games[] = {
      {"mnk:width=5,height=4", WINNER_DRAW},
      {"mnk:width=6,height=4", WINNER_DRAW},
      {"mnk:width=5,height=5", WINNER_DRAW},
      {"mnk:width=7,height=7,k=5", WINNER_DRAW},
      {"gomoku:size=5", WINNER_DRAW},
      {"gomoku:size=6", WINNER_DRAW},
      {"mnk:width=6,height=5", WINNER_FIRST},
      {"mnk:width=6,height=6", WINNER_FIRST},
      {"mnk:width=6,height=6,k=5", WINNER_DRAW},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autoptr(Position) position = fixture_position(games[i].spec, "");
    g_autoptr(Engine) engine = catalog_engine_new(position->game, ROOMY);
    g_assert_cmpint(engine_value(engine, position, SCOPE_WINNER, NULL).winner, ==, games[i].winner);
  }
}

static void test_large_boards(void) {
  static const struct {
    const char *spec, *moves;
    Winner winner;
    int remoteness;
  } cases[] = {
      {"mnk:width=26,height=26,k=2", "", WINNER_FIRST, 3},
      {"mnk:width=15,height=15,k=5", "h8 a1 i8 a3 j8 o15", WINNER_FIRST, 3},
      {"mnk:width=15,height=15,k=5", "h8 a1 i8 a3 j9 o15 j10 o1", WINNER_FIRST, 5},
      {"mnk:width=26,height=26,k=6", "a1 u25 c1 v25 a9 w25 z1 x25 m3", WINNER_SECOND, 3},
      {"mnk:width=26,height=1,k=3", "", WINNER_DRAW, REMOTENESS_NONE},
      {"mnk:width=18,height=18,k=17", "", WINNER_DRAW, REMOTENESS_NONE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Position) position = fixture_position(cases[i].spec, cases[i].moves);
    g_autoptr(Engine) engine = engine_new(&mnk_engine, position->game, ROOMY);
    g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_BEST, NULL);
    assert_result(solution->result, result_from_winner(cases[i].winner, cases[i].remoteness));
    assert_line(solution);
  }
}

static void test_out_of_reach(void) {
  g_autoptr(Position) position = fixture_position("mnk:width=20,height=20,k=6", "j10 k11");
  g_autoptr(Engine) engine = engine_new(&mnk_engine, position->game, ROOMY);
  g_autoptr(Monitor) monitor = monitor_new(NULL, 0.3);
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, monitor);
  g_assert_false(result_is_known(solution->result));
  g_assert_cmpint(solution->best, ==, MOVE_NONE);
  g_assert_cmpuint(solution_tally(solution).by_winner[WINNER_UNKNOWN], ==, solution->moves->len);
  g_assert_cmpuint(solution->suggestions->len, >, 0);
  g_assert_true(position_check_move(position, g_array_index(solution->suggestions, Move, 0), NULL));
}

/* Making a line loses here, which the tuned search knows nothing of. */
static void test_other_goals(void) {
  g_autoptr(Game) game = fixture_game("mnk:width=6,height=3,k=3,goal=misere");
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(Engine) engine = engine_new(&mnk_engine, game, ROOMY);
  g_autoptr(PlainSolver) plain = plain_solver_new();
  for (int round = 0; round < 5; round++) {
    g_autoptr(Position) position = random_position(game, 7, random);
    assert_result(engine_value(engine, position, SCOPE_VALUE, NULL),
                  plain_solver_value(plain, position));
  }
}

static void test_small_gomoku(void) {
  g_autoptr(Position) position = fixture_position("gomoku:size=7", "c4 a1 d4 g1 e4 a7");
  g_autoptr(Engine) engine = catalog_engine_new(position->game, ROOMY);
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_BEST, NULL);
  assert_result(solution->result, result_from_winner(WINNER_FIRST, 3));
  g_assert_cmpint(solution->best, ==, fixture_move(position, "b4"));
  assert_line(solution);
  g_autoptr(Proof) proof = engine_prove(engine, position, NULL);
  g_assert_cmpint(proof_winner(proof), ==, PLAYER_FIRST);
  g_autoptr(Position) drawn = fixture_position("gomoku:size=7", "a1 d4 g1 c3");
  g_assert_null(engine_prove(engine, drawn, NULL));
}

static void test_relay(void) {
  g_autoptr(Position) position =
      fixture_position("mnk:width=12,height=12,k=5", "f6 a1 g6 a12 h7 l1 h8 l12");
  g_autoptr(Game) gomoku = fixture_game("gomoku:size=12");
  g_autoptr(Engine) engine = engine_new(&gomoku_engine, gomoku, ROOMY);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Search) search = search_new(position, SCOPE_BEST, monitor);
  mnk_relay(engine, search);
  g_autoptr(Solution) solution = search_snapshot(search);
  g_assert_cmpint(solution->result.winner, ==, WINNER_FIRST);
  assert_line(solution);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mnk/against-plain", test_against_plain);
  g_test_add_func("/mnk/against-generic", test_against_generic);
  g_test_add_func("/mnk/published-values", test_published_values);
  g_test_add_func("/mnk/large-boards", test_large_boards);
  g_test_add_func("/mnk/out-of-reach", test_out_of_reach);
  g_test_add_func("/mnk/other-goals", test_other_goals);
  g_test_add_func("/mnk/small-gomoku", test_small_gomoku);
  g_test_add_func("/mnk/relay", test_relay);
  return g_test_run();
}
