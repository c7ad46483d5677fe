/* The tests run in a folder of their own. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <unistd.h>

#include "program.h"
#include "support/fixtures.h"

static JsonObject *answer_with(int status, const char *arguments) {
  g_autofree char *with_json = g_strconcat(arguments, " --json", NULL);
  g_auto(Run) run = program_run("", with_json);
  g_assert_cmpint(run.status, ==, status);
  return parse_object(run.output);
}

static void assert_refused(const char *arguments, const char *place, const char *cause) {
  g_auto(Run) run = program_run("", arguments);
  assert_contains(run.errors, place);
  assert_contains(run.errors, cause);
  g_assert_cmpint(run.status, ==, 2);
  g_assert_cmpstr(run.output, ==, "");
}

static void write_file(const char *path, const char *text) {
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void test_verify(void) {
  g_autoptr(JsonObject) answer =
      answer_with(1, "verify determinant --moves '3_5 5_8' --strategy 71");
  assert_member(answer, "holds", "false");
  assert_member(answer, "games", "4608");
  assert_member(answer, "won", "4488");
  assert_member(answer, "drawn", "4");
  assert_member(answer, "lost", "116");
  assert_member(answer, "undefined", "0");
  JsonArray *game = json_object_get_array_member(answer, "counterexample");
  guint ply = (guint)json_object_get_int_member(answer, "wrong_ply");
  g_assert_cmpuint(json_array_get_length(game), ==, 9);
  g_assert_cmpstr(json_array_get_string_element(game, ply - 1), ==,
                  json_object_get_string_member(answer, "wrong_move"));
  g_auto(Run) run = program_run("", "verify determinant --moves '3_5 5_8' --strategy 71");
  assert_contains(run.output, "A game that it loses: 3₅ 5₈ 1₂ ");
  assert_contains(run.output, "? ");
  assert_contains(run.output, "6₄ turns a win by 208 into a loss by 7.");
}

static void test_terms(void) {
  g_autoptr(JsonObject) huge =
      program_json("verify stones:heap=160 --strategy multiples --as second");
  assert_member(huge, "holds", "true");
  assert_member(huge, "games", "'12157665459056928801'");
  assert_member(huge, "counterexample", "[]");
  g_autoptr(JsonObject) drawn = answer_with(1, "verify tictactoe --strategy perfect --goal win");
  assert_member(drawn, "ending", "'drawn'");
  assert_member(drawn, "wrong_move", "null");
  g_autoptr(JsonObject) stopped =
      answer_with(0, "verify determinant:size=4 --strategy perfect --time 0.05 --memory 32");
  assert_member(stopped, "holds", "null");
  assert_member(stopped, "games", "null");
  assert_member(stopped, "undefined", "null");
}

static void test_repair(void) {
  g_autoptr(JsonObject) repaired =
      program_json("repair determinant --moves '3_5 5_8' --strategy 71 -o book.txt");
  g_assert_cmpint(json_object_get_int_member(repaired, "exceptions"), >, 0);
  g_autoptr(JsonObject) checked =
      program_json("verify determinant --moves '3_5 5_8' --strategy book.txt");
  assert_member(checked, "holds", "true");
  assert_refused("verify tictactoe --strategy book.txt", "book.txt", "“determinant”");
  g_assert_cmpint(g_unlink("book.txt"), ==, 0);
  g_autoptr(JsonObject) lost =
      answer_with(1, "repair determinant --moves 1_1 --strategy 71 -o book.txt");
  assert_member(lost, "exceptions", "null");
  g_assert_false(g_file_test("book.txt", G_FILE_TEST_EXISTS));
}

static void assert_exports(const char *arguments, const char *path, const char *part) {
  g_autofree char *command = g_strdup_printf("export %s -o %s", arguments, path);
  g_auto(Run) run = program_run("", command);
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  assert_contains(text, part);
  g_unlink(path);
}

static void test_handbook_terms(void) {
  g_autoptr(JsonObject) repaired = program_json(
      "repair tictactoe --moves b2 --strategy win-or-block --as second --choices best -o book.txt");
  assert_member(repaired, "needs_solver", "true");
  g_autoptr(JsonObject) stated = program_json("verify tictactoe --strategy book.txt");
  assert_member(stated, "holds", "true");
  assert_member(stated, "start", "['b2']");
  assert_member(stated, "as", "'second'");
  assert_member(stated, "goal", "'draw'");
  assert_member(stated, "choices", "'best'");
  g_auto(Run) run = program_run("", "verify tictactoe --strategy book.txt");
  assert_contains(run.output, "Start: b2. Side: second player. Aim: not to lose.");
  assert_contains(run.output, "With the computer choosing");
  g_autoptr(JsonObject) unaided =
      answer_with(1, "verify tictactoe --strategy book.txt --choices all");
  assert_member(unaided, "needs_solver", "false");
  g_autoptr(JsonObject) moved = program_json("verify tictactoe --moves '' --strategy book.txt");
  assert_member(moved, "start", "[]");
  assert_exports("tictactoe --kind table --strategy book.txt", "sage.csv",
                 "b2,second player,not to lose,the computer picks");
  g_autoptr(JsonObject) again =
      program_json("repair tictactoe --strategy book.txt --choices all -o plain.txt");
  assert_member(again, "start", "['b2']");
  assert_exports("tictactoe --kind table --table handbook --strategy plain.txt", "book.csv",
                 "b2,second player,not to lose,any allowed move,Win or block");
  g_unlink("book.txt");
  g_unlink("plain.txt");
}

static void test_record(void) {
  write_file("tree.sgf", "(;XG[stones:heap=5];B[1](;W[1];B[3])(;W[2];B[2]))");
  g_autoptr(JsonObject) answer = answer_with(1, "verify stones:heap=5 --strategy tree.sgf");
  assert_member(answer, "won", "2");
  assert_member(answer, "undefined", "1");
  assert_member(answer, "counterexample", "['1','3']");
  assert_refused("repair stones:heap=5 --strategy tree.sgf -o tree.sgf", "tree.sgf", "record");
  g_unlink("tree.sgf");
}

static void test_refusals(void) {
  assert_refused("verify tictactoe", "--strategy", "--strategy-command");
  assert_refused("verify tictactoe --strategy 71", "“71”", "win-or-block");
  assert_refused("verify tictactoe --strategy perfect --as third", "“--as third”", "first or");
  assert_refused("repair tictactoe --strategy perfect", "Name the file", "-o");
  assert_refused("repair tictactoe --strategy perfect -o no/book.txt", "book.txt", "No such");
  write_file("bad.txt", "game: tictactoe\n-> b2\nb2 a1 -> b2\n");
  assert_refused("verify tictactoe --strategy bad.txt", "bad.txt: Line 3:", "“b2”");
  g_unlink("bad.txt");
}

#define WITH_PROGRAM "verify stones:heap=9 --strategy-command "

static void test_program(void) {
  g_autoptr(JsonObject) sound = program_json(
      WITH_PROGRAM "'while read m; do n=9; for t in $m; do n=$((n-t)); done; echo $((n%4)); done'");
  assert_member(sound, "holds", "true");
  assert_member(sound, "games", "9");
  g_autoptr(JsonObject) silent = answer_with(1, WITH_PROGRAM "'while read m; do echo; done'");
  assert_member(silent, "undefined", "1");
  assert_refused(WITH_PROGRAM "'read m; echo 1; read m; echo 7'", "after “1 1”", "“7”");
  assert_refused(WITH_PROGRAM "'exec <&-; echo 1'", "after “1 1”", "exited");
  assert_refused(WITH_PROGRAM "true", "before the first move", "exited");
  assert_refused(WITH_PROGRAM "'cat /dev/zero'", "before the first move", "longer than");
}

/* The program's child holds a pipe open, so the pipe hangs up only when that child is gone. */
static void test_program_hangs(void) {
  g_assert_cmpint(mkfifo("alive", 0600), ==, 0);
  struct pollfd alive = {open("alive", O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
  assert_refused(WITH_PROGRAM "'sleep 300 >alive 2>&1 & wait' --time 1", "before the first move",
                 "no answer");
  g_assert_cmpint(poll(&alive, 1, 100000), ==, 1);
  g_assert_true(alive.revents & POLLHUP);
  close(alive.fd);
  g_unlink("alive");
}

static void test_interrupt(void) {
  g_auto(Run) run = program_run("", WITH_PROGRAM "'read m; kill -INT $PPID; sleep 300' --json");
  g_assert_cmpint(run.status, ==, 0);
  assert_contains(run.errors, "Interrupted");
  g_autoptr(JsonObject) answer = parse_object(run.output);
  assert_member(answer, "holds", "null");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree char *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_assert_cmpint(g_chdir(folder), ==, 0);
  g_test_add_func("/cli/sage/verify", test_verify);
  g_test_add_func("/cli/sage/terms", test_terms);
  g_test_add_func("/cli/sage/repair", test_repair);
  g_test_add_func("/cli/sage/handbook-terms", test_handbook_terms);
  g_test_add_func("/cli/sage/record", test_record);
  g_test_add_func("/cli/sage/refusals", test_refusals);
  g_test_add_func("/cli/sage/program", test_program);
  g_test_add_func("/cli/sage/program-hangs", test_program_hangs);
  g_test_add_func("/cli/sage/interrupt", test_interrupt);
  int status = g_test_run();
  g_rmdir(folder);
  return status;
}
