/* The tuned engine against margins that independent programs computed. */
#include "games/determinant/engine/engine.h"
#include "support/fixtures.h"

#define SEVEN_MOVES_OF_SIZE_4 "8_1 3_6 12_11 5_16 16_2 1_7 9_12"

static Solution *solve(const Position *position, Scope scope) {
  g_autoptr(Engine) engine =
      engine_new(&determinant_engine, position->game, engine_default_limits());
  return engine_solve(engine, position, scope, NULL);
}

static void assert_margin(Result result, gint32 margin) {
  g_assert_true(result.has_margin);
  g_assert_cmpint(result.margin, ==, margin);
}

static void assert_value(const Position *position, gint32 margin) {
  g_autoptr(Solution) solution = solve(position, SCOPE_VALUE);
  assert_margin(solution->result, margin);
}

static void assert_openings(const char *spec, int least_number, const gint32 margins[9]) {
  g_autoptr(Position) start = fixture_position(spec, "");
  g_autoptr(Solution) solution = solve(start, SCOPE_ALL);
  for (int i = 0; i < 9; i++)
    for (int cell = 1; cell <= 9; cell++) {
      g_autofree char *name = g_strdup_printf("%d_%d", least_number + i, cell);
      assert_margin(solution_result_of(solution, fixture_move(start, name)), margins[i]);
    }
}

static void assert_best(const char *spec, const char *moves, const char *best, gint32 margin) {
  g_autoptr(Position) position = fixture_position(spec, moves);
  g_autoptr(Solution) solution = solve(position, SCOPE_BEST);
  assert_margin(solution->result, margin);
  g_assert_cmpint(solution->best, ==, fixture_move(position, best));
}

static void test_value(void) {
  assert_best("determinant", "", "5_1", 40);
  assert_best("determinant:form=matrix", "", "5_1", 40);
  g_autoptr(Position) small = fixture_position("determinant:size=2", "");
  assert_value(small, -3);
}

static void test_openings(void) {
  assert_openings("determinant", 1, (gint32[]){-33, -33, -9, 39, 40, 37, 14, 9, -1});
  assert_openings("determinant:numbers=0/1/2/3/4/5/6/7/8", 0,
                  (gint32[]){-38, -38, -7, 28, 38, 26, 14, 15, 12});
}

static void test_article_game(void) {
  static const gint32 margins[] = {-9, 98, 98, 208, -7, 209, 209, 209, 209};
  g_autoptr(Line) game = fixture_line("determinant", ARTICLE_GAME);
  for (guint played = 1; played <= G_N_ELEMENTS(margins); played++) {
    g_autoptr(Line) part = line_prefix(game, played);
    assert_value(part->end, margins[played - 1]);
  }
}

static void test_only_refutation(void) {
  g_autoptr(Position) position = fixture_position("determinant", "3_5 5_8 1_2 4_6 6_4");
  g_autoptr(Solution) solution = solve(position, SCOPE_ALL);
  g_assert_cmpuint(solution_tally(solution).by_winner[WINNER_SECOND], ==, 1);
  g_assert_cmpint(solution->best, ==, fixture_move(position, "2_1"));
}

static void test_zugzwang(void) {
  g_autoptr(Position) position = fixture_position("determinant", "3_1 4_2 5_3 6_4 7_7");
  g_autoptr(Position) passed = position_after_pass(position);
  g_autoptr(Engine) engine =
      engine_new(&determinant_engine, position->game, engine_default_limits());
  assert_margin(engine_value(engine, position, SCOPE_VALUE, NULL), 190);
  assert_margin(engine_value(engine, passed, SCOPE_VALUE, NULL), -258);
}

static void test_size_4(void) {
  assert_best("determinant:size=4", SEVEN_MOVES_OF_SIZE_4, "2_5", -13309);
  assert_best("determinant:size=4", SEVEN_MOVES_OF_SIZE_4 " 14_13", "15_5", -2969);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/determinant/figures/value", test_value);
  g_test_add_func("/determinant/figures/openings", test_openings);
  g_test_add_func("/determinant/figures/article-game", test_article_game);
  g_test_add_func("/determinant/figures/only-refutation", test_only_refutation);
  g_test_add_func("/determinant/figures/zugzwang", test_zugzwang);
  g_test_add_func("/determinant/figures/size-4", test_size_4);
  return g_test_run();
}
