#include <string.h>

#include "base/error.h"
#include "games/determinant/rules.h"
#include "solve/solution.h"
#include "support/fixtures.h"

static void assert_distinct_moves(const char *moves, guint distinct, guint all) {
  g_autoptr(Position) position = fixture_position("determinant", moves);
  g_autoptr(Solution) solution = solution_new(position, SCOPE_ALL);
  guint leaders = 0;
  for (guint i = 0; i < solution->moves->len; i++)
    leaders += solution_move(solution, i)->leader == i ? 1 : 0;
  g_assert_cmpuint(leaders, ==, distinct);
  g_assert_cmpuint(solution->moves->len, ==, all);
}

static void test_distinct_moves(void) {
  assert_distinct_moves("", 9, 81);
  assert_distinct_moves("3_5", 24, 64);
}

static void assert_measures(const char *spec, const char *moves, const char *name,
                            const char *expected) {
  g_autoptr(Position) position = fixture_position(spec, moves);
  g_autoptr(GString) text = g_string_new(NULL);
  Measure m[MEASURES_PER_MOVE];
  guint count = position_measure(position, fixture_move(position, name), m);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(text, "%s %d: %d/%d;", m[i].part, m[i].index, m[i].numerator,
                           m[i].denominator);
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_measures(void) {
  assert_measures("determinant", "3_5 5_8", "1_2", "column 2: 71/15;");
  assert_measures("determinant", "3_5 5_8", "9_2", "column 2: 135/71;");
  assert_measures("determinant", "3_5 5_8", "9_1", "");
  assert_measures("determinant", "8_1 9_2 2_6 3_9", "1_3", "row 1: 72/71;column 3: 71/6;");
  assert_measures("determinant:size=2", "2_1", "3_2", "row 1: 6/4;");
  assert_measures("determinant:size=2,numbers=0/1/2/3", "2_1", "3_2", "");
}

static void test_article_game(void) {
  g_autoptr(Position) position = fixture_position("determinant", ARTICLE_GAME);
  g_assert_cmpint(position_outcome(position).margin, ==, 423 - 214);
}

static void test_matrix_margin(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1981);
  for (int round = 0; round < 200; round++) {
    g_autoptr(GString) spec = g_string_new("determinant:form=matrix,numbers=");
    g_autoptr(GString) moves = g_string_new(NULL);
    int a[9];
    for (int i = 0; i < 9; i++) {
      a[i] = g_rand_int_range(random, -99, 100);
      g_string_append_printf(spec, "%s%d", i ? "/" : "", a[i]);
      g_string_append_printf(moves, "%d_%d ", a[i], i + 1);
    }
    g_autoptr(Position) position = fixture_position(spec->str, moves->str);
    g_assert_cmpint(position_outcome(position).margin, ==,
                    a[0] * (a[4] * a[8] - a[5] * a[7]) - a[1] * (a[3] * a[8] - a[5] * a[6]) +
                        a[2] * (a[3] * a[7] - a[4] * a[6]));
  }
}

static void test_refused_specs(void) {
  static const char *const cases[][2] = {
      {"determinant:numbers=1/2/3", "9 for a 3×3 table, not 3"},
      {"determinant:size=2,numbers=1/2/3/100", "from −99 to 99"},
      {"determinant:size=4,form=matrix", "only with “size=3”"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(game_new(&determinant_rules, cases[i][0], &error));
    g_assert_error(error, SARRUS_ERROR, SARRUS_ERROR_SPEC);
    assert_contains(error->message, cases[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/determinant/rules/distinct-moves", test_distinct_moves);
  g_test_add_func("/determinant/rules/measures", test_measures);
  g_test_add_func("/determinant/rules/article-game", test_article_game);
  g_test_add_func("/determinant/rules/matrix-margin", test_matrix_margin);
  g_test_add_func("/determinant/rules/refused-specs", test_refused_specs);
  return g_test_run();
}
