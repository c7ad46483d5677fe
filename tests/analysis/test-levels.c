#include "analysis/levels.h"
#include "conformance/samples.h"
#include "support/fixtures.h"

static const EngineLimits limits = {1, 16 << 20};

static void test_perfect(gconstpointer spec) {
  g_autoptr(Opponent) perfect = level_opponent_new(LEVEL_PERFECT, 1);
  for (guint32 seed = 1; seed <= 4; seed++) {
    g_autoptr(Line) line = sample_endgame(spec, seed);
    g_autoptr(Engine) engine = catalog_engine_new(line->game, limits);
    while (!position_is_over(line->end)) {
      Result before = engine_value(engine, line->end, SCOPE_VALUE, NULL);
      gboolean wins = result_sign_for(before, line->end->to_move) > 0;
      Decision decision = opponent_decide(perfect, engine, line->end, NULL);
      g_assert_false(decision.is_guess);
      line_play(line, decision.move);
      Result after = engine_value(engine, line->end, SCOPE_VALUE, NULL);
      g_assert_cmpint(after.winner, ==, before.winner);
      if (wins)
        g_assert_cmpint(after.margin, ==, before.margin);
    }
  }
}

static void assert_choice(const char *spec, const char *moves, const char *expected) {
  g_autoptr(Opponent) perfect = level_opponent_new(LEVEL_PERFECT, 1);
  g_autoptr(Position) position = fixture_position(spec, moves);
  g_autoptr(Engine) engine = catalog_engine_new(position->game, limits);
  g_assert_cmpint(opponent_decide(perfect, engine, position, NULL).move, ==,
                  fixture_move(position, expected));
}

static guint count_winning_replies(Engine *engine, const Position *position, Move move) {
  g_autoptr(Position) next = position_after(position, move);
  g_autoptr(Solution) replies = engine_solve(engine, next, SCOPE_ALL, NULL);
  return solution_tally(replies).by_winner[winner_of(next->to_move)];
}

/* Returns whether the trap differs from the narrowest loss. Every move leaves as many replies. */
static gboolean check_trap(Engine *engine, const Solution *lost) {
  g_autoptr(Opponent) perfect = level_opponent_new(LEVEL_PERFECT, 1);
  const Position *position = lost->position;
  Move chosen = opponent_decide(perfect, engine, position, NULL).move;
  guint least = count_winning_replies(engine, position, chosen);
  for (guint i = 0; i < lost->moves->len; i++)
    g_assert_cmpuint(least, <=,
                     count_winning_replies(engine, position, solution_move(lost, i)->move));
  return least < count_winning_replies(engine, position, lost->best);
}

static void test_trap_before_margin(void) {
  guint traps = 0;
  for (guint32 seed = 0; seed < 60; seed++) {
    g_autoptr(Line) game = sample_game("determinant", seed);
    g_autoptr(Line) line = line_prefix(game, 3 + seed % 3);
    g_autoptr(Engine) engine = catalog_engine_new(line->game, limits);
    g_autoptr(Solution) solution = engine_solve(engine, line->end, SCOPE_ALL, NULL);
    if (result_sign_for(solution->result, line->end->to_move) < 0 && check_trap(engine, solution))
      traps++;
  }
  g_assert_cmpuint(traps, >, 0);
}

static void test_hardest_problem(void) {
  /* Only the centre answers a corner: one reply of eight. */
  assert_choice("tictactoe", "", "a1");
  /* From 7, taking 1, 3 or 4 leaves 6, 4 or 3, where 1 of 3, 1 of 3 and 2 of 2 replies win. The
   * game from 6 is the longer. */
  assert_choice("stones:heap=7,take=1/3/4", "", "1");
}

static void test_fallible(gconstpointer level) {
  g_autoptr(Game) game = fixture_game("tictactoe");
  g_autoptr(Engine) engine = catalog_engine_new(game, limits);
  g_autoptr(Opponent) perfect = level_opponent_new(LEVEL_PERFECT, 1);
  guint games[WINNER_DRAW + 1] = {0};
  for (guint32 seed = 0; seed < 80; seed++) {
    g_autoptr(Opponent) fallible = level_opponent_new((Level)GPOINTER_TO_INT(level), seed);
    g_autoptr(Position) position = position_new(game);
    while (!position_is_over(position)) {
      Opponent *mover = position->to_move == PLAYER_FIRST ? fallible : perfect;
      Move move = opponent_decide(mover, engine, position, NULL).move;
      g_assert_true(position_check_move(position, move, NULL));
      g_assert_cmpint(opponent_decide(mover, engine, position, NULL).move, ==, move);
      position_play(position, move);
    }
    games[position_outcome(position).winner]++;
  }
  g_test_message("%u losses, %u draws", games[WINNER_SECOND], games[WINNER_DRAW]);
  g_assert_cmpuint(games[WINNER_FIRST], ==, 0);
  g_assert_cmpuint(games[WINNER_SECOND], >, 0);
  g_assert_cmpuint(games[WINNER_DRAW], >, 0);
}

static void test_out_of_reach(void) {
  g_autoptr(Opponent) perfect = level_opponent_new(LEVEL_PERFECT, 1);
  g_autoptr(Position) position = fixture_position("tictactoe", "b2 a1 b1");
  g_autoptr(Engine) engine = catalog_engine_new(position->game, limits);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  monitor_stop(monitor);
  Decision decision = opponent_decide(perfect, engine, position, monitor);
  g_assert_true(decision.is_guess);
  g_assert_cmpint(decision.move, ==, fixture_move(position, "b3"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_test_for_solved_variants("/levels/perfect", test_perfect);
  g_test_add_data_func("/levels/beginner", GINT_TO_POINTER(LEVEL_BEGINNER), test_fallible);
  g_test_add_data_func("/levels/amateur", GINT_TO_POINTER(LEVEL_AMATEUR), test_fallible);
  g_test_add_func("/levels/out-of-reach", test_out_of_reach);
  g_test_add_func("/levels/hardest-problem", test_hardest_problem);
  g_test_add_func("/levels/trap-before-margin", test_trap_before_margin);
  return g_test_run();
}
