#include <string.h>

#include "base/error.h"
#include "game/move-list.h"
#include "support/fixtures.h"

#define SIGNED_GAME "determinant:size=4,numbers=-3/-2/-1/0/1/2/3/4/5/6/7/8/9/10/11/12"

static void assert_reads_as(const char *spec, const char *typed, const char *plain) {
  g_autoptr(Line) line = fixture_line(spec, typed);
  g_autofree char *names = game_move_names(line->game, line->moves, NOTATION_PLAIN);
  g_assert_cmpstr(names, ==, plain);
}

static void test_typed_forms(void) {
  static const char *const forms[] = {
      "3_5 5_8 1_2",
      "3₅5₈1₂",
      "$3_55_81_2$",
      "$$3_55_81_2$$",
      "\\(3_5\\,5_8\\quad 1_2\\)",
      "$3_{5}$, $5_{8}$; 1_{2}.",
      "1. 3_5?! 5_8? 2. 1_2!",
      "1.3_5 1...5_8 2) 1_2 2…",
      "\uFEFF 3_5\r\n\t5_8\u00A01_2 # 9_9\r\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
    assert_reads_as("determinant", forms[i], "3_5 5_8 1_2");
  assert_reads_as("determinant", " \n", "");
}

static void test_long_subscripts_and_signs(void) {
  assert_reads_as(SIGNED_GAME, "−3₁₂12₁−1₂", "-3_12 12_1 -1_2");
  assert_reads_as(SIGNED_GAME, "$-3_{12}12_1-1_2$", "-3_12 12_1 -1_2");
}

static void test_every_notation_reads_back(void) {
  const char *plain = "-3_12 12_1 0_16";
  g_autoptr(Line) line = fixture_line(SIGNED_GAME, plain);
  g_autofree char *unicode = game_move_names(line->game, line->moves, NOTATION_UNICODE);
  g_autofree char *latex = game_move_names(line->game, line->moves, NOTATION_LATEX);
  g_assert_cmpstr(unicode, ==, "−3₁₂ 12₁ 0₁₆");
  g_assert_cmpstr(latex, ==, "$-3_{12}$ $12_1$ $0_{16}$");
  assert_reads_as(SIGNED_GAME, unicode, plain);
  assert_reads_as(SIGNED_GAME, latex, plain);
}

static void test_numbers_cells_and_results(void) {
  static const char *const cases[][3] = {
      {"fifteen", "5. 2. 8.", "5 2 8"},
      {"fifteen", "1. 2. 3.", "1 2 3"},
      {"fifteen", "5. 2. 8", "5 2 8"},
      {"fifteen", "5 2. 8", "5 2 8"},
      {"fifteen", "5\\2", "5 2"},
      {"fifteen", "1. 5 2 2. 8.", "5 2 8"},
      {"fifteen", "1. 5 2. 2 3. 8", "5 2 8"},
      {"fifteen", "1. 5 2.", "5 2"},
      {"fifteen", "1. 5 2 2. 8 4.", "5 2 8 4"},
      {"fifteen", "1. 5 2 2.", "5 2"},
      {"fifteen", "1 5 2 1-0", "1 5 2"},
      {"jam", "1.5 1...2 2.8", "5 2 8"},
      {"stones:heap=20,take=2/3", "2. 3. 2.", "2 3 2"},
      {"tictactoe", "1 b2 a1 2 c3 ½–½", "b2 a1 c3"},
      {"tictactoe", "1 b2 2 a1 3 c3 0 - 1 # the end", "b2 a1 c3"},
      {"tictactoe", "7. b2 a1 8.", "b2 a1"},
      {"tictactoe", "B2а1С3 *", "b2 a1 c3"},
      {"tictactoe:marks=wild", "Xb2Оa1×c3", "Xb2 Oa1 Xc3"},
      {"determinant", "1 3_5 5_8 2 1_2 1/2-1/2", "3_5 5_8 1_2"},
      {"gomoku:size=unbounded", "h8(−3, 12)i10", "h8 (-3,12) i10"},
      {"gomoku", "https://example.org/#/h8i9j10", "h8 i9 j10"},
      {"gomoku", "example.org/p/?g=gm+H8I9J10#2", "h8 i9 j10"},
      {"mnk", "http://example.org/?a=1&g=gm%2Bb2c3", "b2 c3"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_reads_as(cases[i][0], cases[i][1], cases[i][2]);
}

static void test_no_move_is_taken_for_a_number(void) {
  static const char *const cases[][3] = {
      {"fifteen", "5. 2 8", "Move 1, “5.”: This may be a move"},
      {"fifteen", "1. 5 2 7. 8", "Move 3, “7.”: This may be a move"},
      {"fifteen", "1. 5 3 2.", "Move 3, “2.”: This may be a move"},
      {"fifteen", "5) 2) 8)", "Move 1, “5)”"},
      {"tictactoe", "5. 2. 8.", "Move 1, “5”"},
      {"tictactoe", "1 2 3", "Move 1, “1”"},
      {"tictactoe", "b2 2 a1", "Move 2, “2”"},
      {"tictactoe", "b2 1-0 a1", "Move 2, “1-0”"},
      {"determinant", "3.5 5.8", "Move 1, “5”"},
      {"determinant", "3 5_8", "Move 1, “3”"},
      {"gomoku", "h8i9h8", "Move 3, “h8”"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Line) line = fixture_line(cases[i][0], "");
    g_assert_false(move_list_play(line, cases[i][1], &error));
    assert_contains(error->message, cases[i][2]);
  }
}

static void test_refusals(void) {
  static const struct {
    const char *typed, *place, *cause;
  } cases[] = {
      {"3_5 4_5", "Move 2, “4_5”", "Cell 5 is already filled"},
      {"3₅3₁", "Move 2, “3₁”", "Numbers left: 1, 2, 4"},
      {"3_55_8", "Move 1, “3_55_8”", "such as 1_1"},
      {"3_5\n\n3_10", "Line 3, move 2, “3_10”", "from 1 to 9"},
      {"10_1", "Move 1", "no number 10"},
      {"3_{5", "Move 1", "such as"},
      {"\xFF", "Move 1", "such as"},
      {"99999999999999999999_1", "Move 1", "such as"},
      {ARTICLE_GAME " 1_1", "Move 10", "already over"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Line) line = fixture_line("determinant", "");
    g_assert_false(move_list_play(line, cases[i].typed, &error));
    g_assert_error(error, SARRUS_ERROR, SARRUS_ERROR_MOVE);
    assert_contains(error->message, cases[i].place);
    assert_contains(error->message, cases[i].cause);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/move-list/typed-forms", test_typed_forms);
  g_test_add_func("/move-list/long-subscripts-and-signs", test_long_subscripts_and_signs);
  g_test_add_func("/move-list/every-notation-reads-back", test_every_notation_reads_back);
  g_test_add_func("/move-list/numbers-cells-and-results", test_numbers_cells_and_results);
  g_test_add_func("/move-list/no-move-is-taken-for-a-number", test_no_move_is_taken_for_a_number);
  g_test_add_func("/move-list/refusals", test_refusals);
  return g_test_run();
}
