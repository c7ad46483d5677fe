/* The commands on five in a row. */
#include <glib/gstdio.h>
#include <string.h>

#include "cli/program.h"
#include "support/fixtures.h"

/* The second player must block at e1, and then the game is as open as at its start. */
#define FOUR "--moves 'a1 o15 b1 a15 c1 o1 d1' "
#define OPEN_THREE "--moves 'h8 a1 i8 c1 j8 o15' "

static JsonObject *json_of(const char *arguments) {
  g_auto(Run) run = program_run("", arguments);
  g_assert_cmpint(run.status, ==, 0);
  return parse_object(run.output);
}

static void test_elsewhere(void) {
  g_autoptr(JsonObject) open =
      json_of("solve gomoku:size=unbounded --moves 'h8 g8 i8 a1 j8 c1 k8' --time 0.5 --json");
  assert_member(open, "elsewhere", "'first'");
  assert_member(find_move(open, "(-4,-4)"), "winner", "'first'");
  g_autoptr(JsonObject) unproved = json_of("solve gomoku " FOUR "--time 0.3 --best --json");
  assert_member(unproved, "best", "null");
  assert_member(unproved, "suggestions", "['e1']");
  g_autoptr(JsonObject) bounded = json_of("solve gomoku " OPEN_THREE "--best --json");
  assert_member(bounded, "winner", "'first'");
  g_assert_false(json_object_has_member(bounded, "elsewhere"));
}

static void test_text(void) {
  g_auto(Run) run = program_run("", "solve gomoku " FOUR "--time 0.5");
  assert_contains(run.output, "Suggested, but not proved: e1\n");
  assert_contains(run.output, "any other cell\n");
  g_auto(GStrv) lines = g_strsplit(run.output, "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), <, 20);
}

static void test_proof(void) {
  g_autofree char *folder = g_dir_make_tmp("sarrus-proof-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "proof.sgf", NULL);
  g_autofree char *in_vain = g_strdup_printf("solve gomoku " FOUR "--time 0.1 --proof '%s'", path);
  g_auto(Run) run = program_run("", in_vain);
  g_assert_cmpint(run.status, ==, 0);
  assert_contains(run.errors, "none is saved");
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));

  g_autofree char *save = g_strdup_printf("solve gomoku " OPEN_THREE "--best --proof '%s'", path);
  g_autofree char *text = program_text(save);
  assert_contains(text, "First player wins");
  g_autofree char *reopen = g_strdup_printf("solve '%s'", path);
  g_autoptr(JsonObject) end = program_json(reopen);
  assert_member(end, "to_move", "null");
  assert_member(end, "winner", "'first'");
  g_assert_cmpint(g_remove(path), ==, 0);
  g_assert_cmpint(g_rmdir(folder), ==, 0);
}

/* The openings are never proved, and must not take the time of the later moves. */
static void test_annotate(void) {
  g_autoptr(JsonObject) answer =
      json_of("annotate gomoku --moves 'h8 g8 i8 g7 j8 g6 k8 l8 a1 g5 a3 g4' --time 1 --json");
  assert_member(find_move(answer, "h8"), "winner", "'unknown'");
  assert_member(find_move(answer, "a1"), "winner", "'second'");
  assert_member(find_move(answer, "g4"), "judgement", "'best'");
}

static void test_other_commands(void) {
  g_autoptr(JsonObject) counts = json_of("stats gomoku:size=unbounded --json");
  assert_member(counts, "positions", "null");
  g_autoptr(JsonObject) trial =
      json_of("verify gomoku --moves 'h8 a1 i8 c1 j8 e1 k8' --strategy win-or-block --json");
  assert_member(trial, "holds", "true");
  assert_member(trial, "games", "434"); /* 216 replies leave two ways to win, and 2 leave one */
  static const char *const refusals[][2] = {
      {"verify gomoku:size=unbounded --strategy perfect", "replies have no end"},
      {"solve determinant --proof -", "no proofs"},
      {"solve gomoku --proof proof.pdf", ".sgf"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_auto(Run) run = program_run("", refusals[i][0]);
    g_assert_cmpint(run.status, ==, 2);
    assert_contains(run.errors, refusals[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/gomoku/elsewhere", test_elsewhere);
  g_test_add_func("/cli/gomoku/text", test_text);
  g_test_add_func("/cli/gomoku/proof", test_proof);
  g_test_add_func("/cli/gomoku/annotate", test_annotate);
  g_test_add_func("/cli/gomoku/other-commands", test_other_commands);
  return g_test_run();
}
