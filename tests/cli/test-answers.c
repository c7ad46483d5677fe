#include <string.h>

#include "program.h"
#include "support/fixtures.h"

#define ZUGZWANG "determinant --moves '3_1 4_2 5_3 6_4 7_7'"

static void test_games(void) {
  g_autoptr(JsonObject) answer = program_json("games");
  JsonObject *first =
      json_array_get_object_element(json_object_get_array_member(answer, "games"), 0);
  assert_member(first, "name", "'determinant'");
  assert_member(first, "title", "'Determinant'");
  assert_member(first, "keys", "['size','numbers','form']");
  g_autofree char *text = program_text("games");
  assert_contains(text, "form=table  table, matrix\n");
}

static void test_solve(void) {
  g_autoptr(JsonObject) answer = program_json("solve Determinant:size=3 --moves '3_5 5_8'");
  assert_member(answer, "game", "'determinant'");
  assert_member(answer, "to_move", "'first'");
  assert_member(answer, "winner", "'first'");
  assert_member(answer, "margin", "98");
  assert_member(answer, "remoteness", "7");
  assert_member(answer, "zugzwang", "false");
  assert_member(answer, "best", "'1_2'");
  g_assert_cmpuint(json_array_get_length(json_object_get_array_member(answer, "line")), ==, 7);
  g_assert_cmpuint(count_moves(answer), ==, 49);
  assert_member(find_move(answer, "9_2"), "winner", "'second'");
  assert_member(find_move(answer, "1_2"), "margin", "98");
  assert_member(find_move(answer, "1_2"), "remoteness", "6");
  assert_member(find_move(answer, "1_1"), "m", "[]");
}

static void test_measures(void) {
  g_autofree char *text = program_text("solve determinant --moves '3_5 5_8' --json");
  assert_contains(
      text, "[{\"line\":\"column 2\",\"product\":15,\"fraction\":\"71/15\",\"value\":4.733}]");
  assert_contains(text, "\"fraction\":\"135/71\",\"value\":1.901}");
  g_autofree char *last =
      program_text("solve determinant --json --ply 8 --moves '" ARTICLE_GAME "'");
  assert_contains(last,
                  "\"line\":\"row 1\",\"product\":72,\"fraction\":\"72/71\",\"value\":1.014}");
  assert_contains(last, "\"line\":\"column 3\"");
}

static void test_best(void) {
  g_autoptr(JsonObject) answer = program_json("solve --best determinant --threads 2 --memory 32");
  assert_member(answer, "margin", "40");
  assert_member(answer, "best", "'5_1'");
  assert_column(answer, "move", "'5_1'");
  assert_column(answer, "margin", "40");
  assert_column(answer, "remoteness", "8");
}

static void test_finished_game(void) {
  g_autoptr(JsonObject) answer = program_json("solve determinant --moves '" ARTICLE_GAME "'");
  assert_member(answer, "to_move", "null");
  assert_member(answer, "margin", "209");
  assert_member(answer, "best", "null");
  assert_member(answer, "moves", "[]");
}

static void test_zugzwang(void) {
  g_autoptr(JsonObject) answer = program_json("solve " ZUGZWANG);
  assert_member(answer, "margin", "190");
  assert_member(answer, "zugzwang", "true");
  g_autofree char *text = program_text("solve " ZUGZWANG);
  assert_contains(text, "Zugzwang: the second player");
}

static void test_negative_move(void) {
  g_autoptr(JsonObject) answer =
      program_json("annotate determinant:numbers=-3/-2/-1/0/1/2/3/4/5 --moves -3_5");
  assert_column(answer, "move", "'-3_5'");
}

static void test_annotate(void) {
  g_autoptr(JsonObject) answer = program_json("annotate determinant --moves '" ARTICLE_GAME "'");
  assert_column(answer, "margin", "-9 98 98 208 -7 209 209 209 209");
  assert_column(answer, "judgement",
                "'mistake' 'mistake' 'best' 'good' 'mistake' 'mistake' 'best' 'best' 'best'");
  assert_member(find_move(answer, "7_7"), "best", "'2_1'");
  assert_member(find_move(answer, "6_4"), "winner", "'second'");
  assert_member(find_move(answer, "6_4"), "remoteness", "4");
  assert_member(find_move(answer, "3_5"), "m", "[]");
  g_autofree char *text = program_text("annotate determinant --moves '" ARTICLE_GAME "'");
  assert_contains(text,
                  "\n5. 6₄ turns a win by 208 into a loss by 7. The second player answers 2₁");
}

static void test_judgements_in_words(void) {
  static const char *const cases[][2] = {
      {"determinant --moves '3_5 5_8 1_2 4_6'", "loses by more"},
      {"determinant --moves '3_5 5_8 1_2 4_6 2_7'", "wins by less"},
      {"stones:heap=2/2,take=any --moves 2_1", "loses sooner"},
      {"tictactoe --moves 'b2 b1 a1 a2 c1 c2 b3'", "wins later"},
      {"stones:heap=1000/2000/3001 --moves '3_1 1_1'", "already lost"},
      {"stones:heap=1000/2000/3001 --moves 3_1", "keeps the win"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *arguments = g_strconcat("annotate ", cases[i][0], NULL);
    g_autofree char *text = program_text(arguments);
    assert_contains(text, cases[i][1]);
    g_assert_null(g_strrstr(text, "good"));
  }
}

static void test_article(void) {
  g_autoptr(JsonObject) answer = program_json("article determinant:size=2");
  JsonArray *findings = json_object_get_array_member(answer, "findings");
  JsonObject *last = json_array_get_object_element(findings, json_array_get_length(findings) - 1);
  assert_member(last, "key", "'value'");
  assert_member(last, "value", "-3");
  g_autofree char *text = program_text("article determinant");
  assert_contains(text, "Least sum of line products: 214\n");
  g_auto(Run) run = program_run("", "article stones");
  g_assert_cmpint(run.status, ==, 2);
  assert_contains(run.errors, "determinant");
}

static void test_stats(void) {
  g_autoptr(JsonObject) small = program_json("stats determinant");
  assert_member(small, "positions", "17572114");
  assert_member(small, "positions_up_to_symmetry", "488242");
  assert_member(small, "games", "131681894400");
  g_autoptr(JsonObject) large = program_json("stats determinant:size=4");
  assert_member(large, "positions", "6199668952527617");
  assert_member(large, "games", "'437763136697395052544000000'");
  g_autofree char *text = program_text("stats determinant");
  assert_contains(text, " 17,572,114\n");
}

static void test_text_in_c_locale(void) {
  g_auto(Run) run = program_run("LC_ALL=C", "solve determinant --moves 3₅5₈");
  g_assert_cmpint(run.status, ==, 0);
  assert_contains(run.output, "First player wins by 98\n");
  assert_contains(run.output, "\nMove  Winner  Margin  m ");
  assert_contains(run.output, "\n1₂    First      +98  71/15 ≈ 4.73\n");
  assert_contains(run.output, "\n9₂    Second      −7  135/71 ≈ 1.90\n");
  g_assert_null(strchr(run.output, '?'));
}

static void test_stated_position(void) {
  g_autoptr(JsonObject) heaps = program_json("solve stones --position '5 / second' --moves 1");
  assert_member(heaps, "winner", "'second'");
  g_assert_cmpuint(count_moves(heaps), ==, 3);
  g_autoptr(JsonObject) marks = program_json("solve tictactoe --position 'a1 b1 / a2 b2 / second'");
  assert_member(marks, "winner", "'second'");
  g_auto(Run) file = program_run("", "solve - --position 5 <<END\ngame: stones\nEND");
  g_assert_cmpint(file.status, ==, 2);
  g_assert_nonnull(strstr(file.errors, "its own start"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/games", test_games);
  g_test_add_func("/cli/solve/all", test_solve);
  g_test_add_func("/cli/solve/measures", test_measures);
  g_test_add_func("/cli/solve/best", test_best);
  g_test_add_func("/cli/solve/finished-game", test_finished_game);
  g_test_add_func("/cli/solve/zugzwang", test_zugzwang);
  g_test_add_func("/cli/solve/text-in-c-locale", test_text_in_c_locale);
  g_test_add_func("/cli/annotate/negative-move", test_negative_move);
  g_test_add_func("/cli/annotate/article", test_annotate);
  g_test_add_func("/cli/annotate/words", test_judgements_in_words);
  g_test_add_func("/cli/article", test_article);
  g_test_add_func("/cli/stats", test_stats);
  g_test_add_func("/cli/stated-position", test_stated_position);
  return g_test_run();
}
