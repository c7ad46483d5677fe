/* Rules as a file, and inside the records, lists and handbooks that must carry them whole. */
#include <string.h>

#include "analysis/sage/handbook-file.h"
#include "catalog/catalog.h"
#include "cli/program.h"
#include "games/own/rules.h"
#include "record/reading.h"

#define RACE "start: a = n, b = 20\nlet: n = 7\nmove: a += 1\nmove: b *= 2\nwin: a + b >= 77\n"

static char *load(const char *name) {
  char *text = NULL;
  const char *path = g_test_get_filename(G_TEST_DIST, "games", "own", "files", name, NULL);
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void assert_record(const char *text, const char *rules, const char *moves) {
  g_autoptr(Collection) collection = read_text(text);
  const Record *record = record_at(collection, 0);
  g_autoptr(Line) line = record_line_to(record, node_line_end(record->root));
  g_autofree char *names = game_move_names(record->game, line->moves, NOTATION_PLAIN);
  g_assert_cmpuint(collection->warnings->len, ==, 0);
  g_assert_cmpstr(own_rulebook(record->game)->text, ==, rules);
  g_assert_cmpstr(names, ==, moves);
}

static void assert_handbook(const char *text, const char *rules) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(Handbook) handbook =
      handbook_read(bytes, &(HandbookReading){catalog_game_new, catalog_strategies}, &error);
  g_assert_no_error(error);
  g_assert_cmpstr(own_rulebook(handbook->origin->game)->text, ==, rules);
  g_assert_cmpuint(handbook->entries->len, ==, 2);
  g_autoptr(GBytes) written = handbook_write(handbook, NULL);
  g_assert_cmpmem(g_bytes_get_data(written, NULL), g_bytes_get_size(written), text, strlen(text));
}

static void test_version_1(void) {
  g_autofree char *rules = load("format-1.game"), *sgf = load("format-1.sgf");
  g_autofree char *handbook = load("format-1.txt");
  assert_record(rules, rules, "");
  assert_record(sgf, rules, "(2,2,3;1) (2,2,3;0)");
  assert_handbook(handbook, rules);
}

static void test_longest_rules(void) {
  g_autofree char *tail = load("format-1.game");
  g_autoptr(GString) rules = g_string_new(tail);
  while (rules->len + 20 < RULEBOOK_MOST_BYTES)
    g_string_prepend(rules, "#\t(;B[a]) \\p|\"'->\n");
  while (rules->len < RULEBOOK_MOST_BYTES)
    g_string_prepend_c(rules, '\n');
  assert_record(rules->str, rules->str, "");
  g_autofree char *spec = own_spec(rules->str);
  g_autofree char *list = g_strdup_printf("game: %s\n1. (2, 2, 3; 1) 2. ( 3 2 2 ;0 )\n", spec);
  assert_record(list, rules->str, "(2,2,3;1) (2,2,3;0)");
  g_autoptr(Collection) collection = read_text(list);
  g_autofree char *sgf = write_text(collection);
  assert_record(sgf, rules->str, "(2,2,3;1) (2,2,3;0)");
  g_autofree char *handbook =
      g_strdup_printf("game: %s\n-> (2,2,3;1)\n(2,2,3;1) (2,2,3;0) -> (2,3;0)\n", spec);
  assert_handbook(handbook, rules->str);
  g_autofree char *remark = g_strnfill(RULEBOOK_MOST_BYTES, '#');
  g_autofree char *longer = g_strconcat(tail, remark, NULL), *refusal = read_refusal(longer);
  g_assert_nonnull(strstr(refusal, "64 KiB"));
}

static void test_lists(void) {
  static const char *const cases[][3] = {
      {RACE, "(8,20)(8,40), ( 9 ,\u00A040 )!", "(8,20) (8,40) (9,40)"},
      {RACE, "1. (8 20) (9,20) 2. (9,40)", "(8,20) (9,20) (9,40)"},
      {"start: s = 20\nmove: s += 1\n", "21, 22; 23.", "21 22 23"},
      {"heaps: 35\nmove: h -> 34\nmove: h -> 3, 4\nmove: h -> 0\n", "(4 3) 3 0", "(3,4) 3 0"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *spec = own_spec(cases[i][0]);
    g_autofree char *list = g_strdup_printf("game: %s\n%s\n", spec, cases[i][1]);
    assert_record(list, cases[i][0], cases[i][2]);
  }
}

static void test_recognition(void) {
  g_autofree char *mistake = read_refusal("strat: a = 1\nmove: a -= 1\n");
  g_assert_nonnull(strstr(mistake, "Did you mean “start”?"));
  g_autofree char *no_colons = read_refusal("start a = 1\nmove a -= 1\n");
  g_assert_nonnull(strstr(no_colons, "Line 1, column 7 of the rules: expected “:”"));
  g_autofree char *no_keys = read_refusal("старт: a = 1\nход: a -= 1\nход: a -= 2\n");
  g_assert_nonnull(strstr(no_keys, "Line 1, column 1 of the rules: expected a key"));
  g_autoptr(Collection) prose =
      read_text("Title: Final\nPlayers: A, B\n(;FF[4]GM[1000]XG[tictactoe];B[b2])");
  g_assert_cmpstr(record_at(prose, 0)->game->name, ==, "tictactoe");
  g_autoptr(Collection) picture =
      read_in("tictactoe", BYTES("Title: Fork\nMove: O\nX . .\n. . .\n. . .\n"), NULL);
  g_assert_cmpstr(record_at(picture, 0)->game->name, ==, "tictactoe");
  g_autoptr(Collection) rules = read_text(RACE);
  g_assert_nonnull(collection_overwrite_risk(rules));
  g_assert_null(read_in(NULL, BYTES(RACE "\0lose: a = 9\n"), NULL));
}

static void test_command_line(void) {
  /* The arguments, and a part of the answer or, after "!", of the refusal. */
  static const char *const cases[][2] = {
      {"solve - --set n=8,b=35", "First player wins in 1 move"},
      {"solve - --set 'n = 8' --set b=1 --moves '(9, 1)'", "played: (9,1)"},
      {"solve - --position '(7, 40) / second'", "Second player wins in 1 move"},
      {"convert - --set b=3 -o -", "start: a = n, b = 3 | "},
      {"stats - --set n=75,b=1 --json", "\"positions\""},
      {"solve - --set b", "!Cannot read “b”"},
      {"solve - --set b=1..2", "!one value"},
      {"solve - --set b=1,b=2", "!given twice"},
      {"solve - --set c=1", "!no name “c”"},
      {"solve tictactoe --set c=1", "!no named numbers"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *arguments = g_strconcat(cases[i][0], " <<END\n" RACE "END", NULL);
    g_auto(Run) run = program_run("", arguments);
    gboolean is_refused = *cases[i][1] == '!';
    g_test_message("%s: %s%s", cases[i][0], run.output, run.errors);
    g_assert_cmpint(run.status, ==, is_refused ? 2 : 0);
    g_assert_nonnull(strstr(is_refused ? run.errors : run.output, cases[i][1] + is_refused));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own/files/version-1", test_version_1);
  g_test_add_func("/own/files/longest-rules", test_longest_rules);
  g_test_add_func("/own/files/lists", test_lists);
  g_test_add_func("/own/files/recognition", test_recognition);
  g_test_add_func("/own/files/command-line", test_command_line);
  return g_test_run();
}
