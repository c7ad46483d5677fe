#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "program.h"
#include "support/fixtures.h"

#define TWO_GAMES "(;XG[fifteen];B[5])(;XG[tictactoe];B[b2](;W[a2]C[Mine.];B[a1])(;W[a1]))"
#define DAMAGED "(;XG[tictactoe];B[b2];W[a1]@;B[c3])"

static void put(const char *text) {
  g_assert_true(g_file_set_contents("in.sgf", text, -1, NULL));
}

static char *contents(void) {
  char *text = NULL;
  g_assert_true(g_file_get_contents("in.sgf", &text, NULL, NULL));
  return text;
}

static void assert_answer(const char *arguments, const char *key, const char *expected) {
  g_autoptr(JsonObject) answer = program_json(arguments);
  assert_member(answer, key, expected);
}

static void assert_says(const char *arguments, int status, const char *output, const char *errors) {
  g_auto(Run) run = program_run("", arguments);
  assert_contains(run.errors, errors);
  assert_contains(run.output, output);
  g_assert_cmpint(run.status, ==, status);
}

static void test_info(void) {
  put(TWO_GAMES);
  assert_says("info in.sgf --game 2 --json", 0,
              "{\"games\":2,\"game\":\"tictactoe\",\"width\":3,\"height\":3,"
              "\"moves\":[\"b2\",\"a2\",\"a1\"],\"nodes\":5,\"warnings\":[]}",
              "");
  assert_answer("info - <in.sgf", "width", "null");
  assert_says("info in.sgf --game 2", 0, "b2 a2 a1", "");
  assert_says("info in.sgf --game 3", 2, "", "from 1 to 2");
}

static void test_file_as_source(void) {
  put(TWO_GAMES);
  assert_answer("solve in.sgf --game 2", "winner", "'first'");
  assert_answer("translate in.sgf --to tictactoe", "moves", "['b2']");
  assert_answer("translate in.sgf --game 2 --ply 1 --moves c3 --to tictactoe", "moves",
                "['b2','c3']");
  assert_says("export in.sgf -o out.svg", 0, "", "");
  g_assert_cmpint(g_unlink("out.svg"), ==, 0);
  assert_says("solve missing.sgf", 2, "", "No such file");
  assert_says("solve stones:heap=1/x", 2, "", "heap");
  put("b2 a2");
  assert_says("solve in.sgf", 2, "", "--game-spec");
  assert_answer("solve in.sgf --game-spec tictactoe", "winner", "'first'");
  assert_says("info in.sgf --encoding nonsense", 2, "", "“nonsense”");
}

static void test_illegal_move(void) {
  put("(;XG[tictactoe];B[b2];W[b2];B[a1])");
  assert_says("info in.sgf --json", 0, "[\"b2\",\"b2\",\"a1\"]", "Move 2");
  assert_says("solve in.sgf --json", 0, "\"to_move\":\"second\"", "after move 1");
}

static void test_convert(void) {
  assert_says("convert determinant --moves '3_5 5_8' -o in.sgf", 0, "", "");
  assert_answer("info in.sgf", "moves", "['3_5','5_8']");
  put(TWO_GAMES);
  assert_says("convert in.sgf --game 2 --ply 1 -o -", 0, "XG[tictactoe]\n;B[b2])\n", "");
  assert_says("convert in.sgf --game 2 -o in.sgf", 2, "", "Only a part");
  assert_says("convert in.sgf -o out.pdf", 2, "", ".sgf");
  assert_says("convert in.sgf -o nowhere/out.sgf", 2, "", "Cannot write");
}

static void test_annotate_twice(void) {
  put(TWO_GAMES);
  assert_says("annotate in.sgf --game 2 -o in.sgf", 0, "mistake", "");
  g_autofree char *once = contents();
  assert_contains(once, "XG[fifteen]");
  assert_contains(once,
                  "C[Mine.\n\nA mistake. First player wins in 5 moves. Better is a1 (Draw).]BM[1]");
  assert_contains(once, "(;W[a1])");
  assert_says("annotate in.sgf --game 2 -o in.sgf", 0, "mistake", "");
  g_autofree char *twice = contents();
  g_assert_cmpstr(twice, ==, once);
}

static void test_damaged_source_stays(void) {
  put(DAMAGED);
  assert_says("convert in.sgf -o ./in.sgf", 2, "", "Only a part");
  assert_says("annotate - -o in.sgf <in.sgf", 2, "", "Only a part");
  assert_says("convert in.sgf -o -", 0, ";W[a1]\n;B[c3])", "Line 1");
  g_autofree char *text = contents();
  g_assert_cmpstr(text, ==, DAMAGED);
}

static void assert_source_stays(const char *text, const char *arguments, const char *cause) {
  put(text);
  assert_says(arguments, 2, "", cause);
  g_autofree char *after = contents();
  g_assert_cmpstr(after, ==, text);
}

static void test_guessed_source_stays(void) {
  static const char *const cases[][2] = {
      {"game: tictactoe\nb2 # mine\n", "not SGF"},
      {"(;GM[4];B[hh])", "was guessed"},
      {"(;GM[1]SZ[15];B[hh])", "was guessed"},
      {"(;GM[4]SZ[15]RU[odd];B[hh])", "was guessed"},
      {"(;XG[gomoku]RU[1];B[hh])", "was guessed"},
      {"(;XG[tictactoe]C[\xCF\xE5\xF0\xE2\xFB\xE9 \xF5\xEE\xE4 \xE2 \xF6\xE5\xED\xF2\xF0])",
       "encoding"},
      {"My best game.\n(;XG[tictactoe])", "text around"},
      {"(;XG[tictactoe])\nThat was all.", "text around"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_source_stays(cases[i][0], "convert in.sgf -o in.sgf", cases[i][1]);
}

static void test_inputs_stay(void) {
  static const char *const list = "game: tictactoe\nb2\n";
  static const char *const handbook = "# Mine\ngame: tictactoe\n# A remark\n-> b2\n";
  static const char *const cases[][3] = {
      {list, "m.csv", "export m.csv --kind table -o m.csv"},
      {list, "m-01.svg", "export in.sgf --all -o m.svg"},
      {list, "m.txt", "repair in.sgf --strategy perfect -o m.txt"},
      {handbook, "m.txt", "repair tictactoe --strategy in.sgf -o m.txt"},
      {handbook, "m.svg", "export tictactoe --kind tree --strategy in.sgf -o m.svg"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_assert_cmpint(symlink("in.sgf", cases[i][1]), ==, 0);
    assert_source_stays(cases[i][0], cases[i][2], "made from");
    g_assert_cmpint(g_unlink(cases[i][1]), ==, 0);
  }
}

static void test_correcting_the_rule(void) {
  put("(;XG[gomoku:size=9]RU[1];B[ee])(;XG[fifteen])");
  assert_says("convert in.sgf --game-spec gomoku:rule=exact -o in.sgf", 0, "", "");
  assert_answer("info in.sgf", "game", "'gomoku:size=9,rule=exact'");
  assert_answer("info in.sgf", "warnings", "[]");
  assert_says("info in.sgf --json --game-spec gomoku", 0, "rule=exact", "spells out");
  assert_says("info in.sgf --json --game-spec tictactoe", 0, "rule=exact", "spells out");
  assert_says("convert in.sgf --game-spec gomoku:rule=freestyle -o -", 0,
              "XG[gomoku:size=9]SZ[9]RU[0]", "");
}

static void test_annotate_keeps_opinions(void) {
  put("(;XG[tictactoe];B[b2]C[Mine.\n\nOld.]XN[Old.];W[a2]TE[1])");
  assert_says("annotate in.sgf -o -", 0, ";B[b2]C[Mine.]\n;W[a2]TE[1]C[A mistake.", "");
  g_autofree char *saved = program_text("annotate in.sgf -o -");
  g_assert_null(strstr(saved, "BM["));
}

static void test_escapes(void) {
  assert_says("convert tictactoe -o 'a\033[2J\302\233\r.pdf'", 2, "", "a\uFFFD[2J\uFFFD\uFFFD.pdf");
}

static void test_marks(void) {
  assert_says("convert tictactoe --moves b2 --mark label:a3=1 --mark fill:a1:b1 --mark hatch:B1 "
              "--mark arrow:a1,c3,c1 --mark symmetry --mark circle:a1 -o -",
              0, "B[b2]LB[a3:1]SL[a1]XH[b1]AR[a1:c3][c3:c1]XY[]CR[a1]", "");
  assert_says(
      "convert determinant:size=2 --moves 1_1 --mark label:2=a:b --mark 'label:empty=x_#' -o -", 0,
      "LB[2:a\\:b][3:x_{3}][4:x_{4}]", "");
  assert_says("convert gomoku --moves h8 --mark hatch:a15 --mark arrow:a15,b15 -o -", 0,
              "XH[aa]AR[aa:ba]", "");
  put("(;XG[tictactoe]SL[a1]CR[a1]XH[b1]AR[a1:b2]XY[])");
  assert_says("convert in.sgf -o -", 0, "SL[a1]CR[a1]XH[b1]AR[a1:b2]XY[]", "");
  assert_says("convert tictactoe --moves 'a1 b1' --mark symmetry -o -", 0, "XY[]",
              "none is shaded");
  assert_says("convert tictactoe --mark fill:d4 -o -", 2, "", "no place “d4”");
  assert_says("convert tictactoe --mark arrow:a1 -o -", 2, "", "two places");
  assert_says("convert tictactoe --mark star:a1 -o -", 2, "", "circle, square");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree char *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_assert_cmpint(g_chdir(folder), ==, 0);
  g_test_add_func("/cli/records/info", test_info);
  g_test_add_func("/cli/records/file-as-source", test_file_as_source);
  g_test_add_func("/cli/records/illegal-move", test_illegal_move);
  g_test_add_func("/cli/records/convert", test_convert);
  g_test_add_func("/cli/records/marks", test_marks);
  g_test_add_func("/cli/records/annotate-twice", test_annotate_twice);
  g_test_add_func("/cli/records/damaged-source-stays", test_damaged_source_stays);
  g_test_add_func("/cli/records/guessed-source-stays", test_guessed_source_stays);
  g_test_add_func("/cli/records/correcting-the-rule", test_correcting_the_rule);
  g_test_add_func("/cli/records/annotate-keeps-opinions", test_annotate_keeps_opinions);
  g_test_add_func("/cli/records/escapes", test_escapes);
  g_test_add_func("/cli/records/inputs-stay", test_inputs_stay);
  int status = g_test_run();
  g_unlink("in.sgf");
  g_rmdir(folder);
  return status;
}
