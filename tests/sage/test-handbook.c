#include "games/lines/entry.h"
#include "record/record-file.h"
#include "rig.h"

static char *write_text(const Handbook *handbook) {
  g_autoptr(GBytes) bytes = handbook_write(handbook, NULL);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void assert_reads_as(const char *text, const char *expected) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Handbook) handbook = read_handbook(text, &error);
  g_assert_no_error(error);
  g_autofree char *written = write_text(handbook);
  g_assert_cmpstr(written, ==, expected);
}

static void test_as_people_type(void) {
  assert_reads_as("\xEF\xBB\xBF\r\n#  Мой справочник \r\n# more\r\n GAME : Determinant\r\n\r\n"
                  "1. 7₁, 1₂ → 6₃! # why\r\n=>7_1\r\n$7_11_2$->6_3\r\nOtherwise:\t71",
                  "# Мой справочник\ngame: determinant\notherwise: 71\n-> 7_1\n7_1 1_2 -> 6_3\n");
  assert_reads_as("game: tictactoe\nB2 A1 -> C3\nb2 c1 -> a3", "game: tictactoe\nb2 a1 -> c3\n");
}

static void test_bad_lines(void) {
  static const struct {
    const char *text, *place, *cause;
  } refusals[] = {
      {" \n", "no handbook", "empty"},
      {"-> b2", "does not name its game", "game: tictactoe"},
      {"\ngame: chess", "Line 2:", "“chess”"},
      {"game: tictactoe\ngame: jam", "Line 2:", "Line 1 "},
      {"game: tictactoe\notherwise: 71", "Line 2:", "win-or-block"},
      {"game: tictactoe\nb2 a1 c3", "Line 2:", "MOVES -> ANSWER"},
      {"game: tictactoe\n\nb2 b2 -> a1", "Line 3:", "Move 2, “b2”"},
      {"game: tictactoe\nb2 a1 -> a1", "Line 2:", "After the arrow"},
      {"game: tictactoe\nb2 a1 ->", "Line 2:", "Exactly one move"},
      {"game: tictactoe\nb2 -> a1 a2", "Line 2:", "Exactly one move"},
      {"game: tictactoe\nb2 a1 -> c3\n\nb2 c1 -> a1", "Line 4:", "line 2, "},
      {"game: stones\nset-up: 1 / / first\nposition: 3", "Line 3:", "Line 2 already"},
      {"game: tictactoe\nset-up: b2", "Line 2:", "who is to move"},
      {"game: tictactoe\nset-up: b2 / b2 / first", "Line 2:", "“b2”"},
      {"game: tictactoe\nstart: b2 b2", "Line 2:", "“b2”"},
      {"game: tictactoe\nside: third", "Line 2:", "first or second"},
      {"game: tictactoe\n\ngoal:", "Line 3:", "win, draw or value"},
      {"game: tictactoe\nchoices: all\nchoices: best", "Line 3:", "Line 2 "},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(read_handbook(refusals[i].text, &error));
    assert_contains(error->message, refusals[i].place);
    assert_contains(error->message, refusals[i].cause);
  }
}

static void test_format_1(void) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(
      g_test_get_filename(G_TEST_DIST, "sage", "files", "format-1.txt", NULL), &text, NULL, NULL));
  assert_reads_as(text, "# Mirror, from a set-up position\ngame: tictactoe:goal=misere\n"
                        "set-up: b2 / a1 / first\notherwise: mirror\n"
                        "-> c3\nc3 a2 -> c2\nc3 b3 -> b1\n");
  g_autoptr(Handbook) handbook = read_handbook(text, NULL);
  g_auto(Rig) rig = rig_new("tictactoe:goal=misere", "b2 a1", "mirror");
  g_assert_true(position_equal(handbook->origin->start, rig.start->end));
  g_assert_null(sage_terms(&handbook->terms, handbook->origin->game));
  assert_says(sage_handbook_guide(handbook, lines_strategies), "does not say whether");
  rig_follow(&rig, handbook);
  g_autoptr(Verification) verification = rig_verify(&rig);
  g_assert_cmpint(verification->verdict, ==, VERDICT_HOLDS);
}

static void test_format_2(void) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(
      g_test_get_filename(G_TEST_DIST, "sage", "files", "format-2.txt", NULL), &text, NULL, NULL));
  assert_reads_as(text, text);
  g_autoptr(Handbook) handbook = read_handbook(text, NULL);
  assert_says(
      sage_handbook_guide(handbook, lines_strategies),
      "Start: set-up b2 against a1, first player to move; c3 a2. Side: first player. "
      "Aim: not to lose. Choices: any allowed move. In all other positions: “Mirror”. Open");
  assert_reads_as("Игрок: SECOND\nначало:\nигра: jam", "game: jam\nstart:\nside: second\n");
}

static void test_format_3(void) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(
      g_test_get_filename(G_TEST_DIST, "sage", "files", "format-3.txt", NULL), &text, NULL, NULL));
  assert_reads_as(text, text);
  g_autoptr(Handbook) handbook = read_handbook(text, NULL);
  assert_says(sage_terms(&handbook->terms, handbook->origin->game),
              "position 1 0 2, second player to move");
  const char *taken = "game: stones\nset-up: 2 / / first\n";
  assert_reads_as(taken, taken);
}

static Repair *repair_rule(const Rig *rig, const char *name) {
  g_autoptr(Handbook) base = handbook_new(rig->start, name);
  return repair_new(rig, base, rig->start->game->entry->strategies, NULL);
}

static void assert_repairs(const char *spec, const char *moves, const char *name, Choices choices,
                           guint most_exceptions) {
  g_auto(Rig) rig = rig_new(spec, moves, name);
  rig.choices = choices;
  g_autoptr(Repair) repair = repair_rule(&rig, name);
  g_assert_cmpint(repair->outcome, ==, REPAIR_DONE);
  g_assert_cmpuint(repair->added, >, 0);
  g_assert_cmpuint(repair->added, <=, most_exceptions);
  g_autofree char *text = write_text(repair->handbook);
  g_autoptr(Handbook) read = read_handbook(text, NULL);
  g_assert_cmpuint(read->entries->len, ==, repair->added);
  g_assert_true(position_equal(read->terms.start->end, rig.start->end));
  g_assert_cmpint(read->terms.values[TERM_CHOICES], ==, choices);
  g_assert_true((strstr(text, "needs a computer") != NULL) == (choices == CHOICES_BEST));
  assert_says(sage_repair(repair), choices == CHOICES_BEST ? "With the computer" : "The strategy");
  rig_follow(&rig, read);
  g_autoptr(Verification) verification = rig_verify(&rig);
  g_assert_cmpint(verification->verdict, ==, VERDICT_HOLDS);
  g_autoptr(Repair) again = repair_new(&rig, read, rig.start->game->entry->strategies, NULL);
  assert_says(sage_repair(again), "No exception is needed.");
}

static void test_repair(void) {
  enum { TWO_PAGES = 100 };
  assert_repairs("determinant", "3_5 5_8", "71", CHOICES_ALL, TWO_PAGES);
  assert_repairs("determinant", "7_1", "71", CHOICES_BEST, TWO_PAGES);
  assert_repairs("tictactoe", "", "win-or-block", CHOICES_ALL, TWO_PAGES);
}

static void test_no_repair(void) {
  g_auto(Rig) lost = rig_new("determinant", "1_1", "71");
  g_autoptr(Repair) impossible = repair_rule(&lost, "71");
  g_assert_cmpint(impossible->outcome, ==, REPAIR_IMPOSSIBLE);
  g_assert_null(impossible->handbook);
  assert_says(sage_repair(impossible), "this start is lost");
  g_auto(Rig) stopped = rig_new("determinant", "7_1", "71");
  monitor_stop(stopped.monitor);
  g_autoptr(Repair) unfinished = repair_rule(&stopped, "71");
  g_assert_cmpint(unfinished->outcome, ==, REPAIR_UNFINISHED);
  g_assert_null(unfinished->handbook);
}

static void test_record_covers_twins(void) {
  static const char sgf[] = "(;XG[tictactoe];B[b2](;W[a1];B[c3])(;W[c1];B[a1]))";
  g_autoptr(GBytes) bytes = g_bytes_new_static(sgf, sizeof sgf - 1);
  g_autoptr(Collection) collection = collection_read(bytes, &(ReadOptions){&catalog_games}, NULL);
  g_autoptr(Handbook) handbook = handbook_from_record(collection->records->pdata[0], PLAYER_FIRST);
  g_assert_cmpuint(handbook->entries->len, ==, 2);
  g_autoptr(Position) twin = fixture_position("tictactoe", "b2 a3");
  g_assert_true(handbook_answer(handbook_find(handbook, twin), twin) == fixture_move(twin, "c1"));
  g_auto(Rig) rig = rig_new("tictactoe", "", "perfect");
  rig_follow(&rig, handbook);
  g_autoptr(Verification) verification = rig_verify(&rig);
  /* Four sides, and six replies after each of the four corners. */
  assert_counts(verification, "0 0 0 28");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sage/handbook/as-people-type", test_as_people_type);
  g_test_add_func("/sage/handbook/bad-lines", test_bad_lines);
  g_test_add_func("/sage/handbook/format-1", test_format_1);
  g_test_add_func("/sage/handbook/format-2", test_format_2);
  g_test_add_func("/sage/handbook/format-3", test_format_3);
  g_test_add_func("/sage/handbook/repair", test_repair);
  g_test_add_func("/sage/handbook/no-repair", test_no_repair);
  g_test_add_func("/sage/handbook/record-covers-twins", test_record_covers_twins);
  return g_test_run();
}
