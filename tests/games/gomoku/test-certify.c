/* The search for certificates, and the commands that make and check them. */
#include <glib/gstdio.h>
#include <string.h>

#include "cli/program.h"
#include "games/gomoku/certified.h"
#include "games/gomoku/certify/pack.h"
#include "games/gomoku/entry.h"
#include "support/fixtures.h"

#define DOUBLE_THREE "h8 a1 i8 o1 j9 a15 j10 o15"
#define LONG_WIN "h8 i9 i7 j8 g9"

typedef struct {
  char *folder, *proof, *work;
} Desk;

static void desk_set_up(Desk *desk, G_GNUC_UNUSED gconstpointer data) {
  desk->folder = g_dir_make_tmp("sarrus-certify-XXXXXX", NULL);
  desk->proof = g_build_filename(desk->folder, "win.proof", NULL);
  desk->work = g_strconcat(desk->proof, ".work", NULL);
}

static void desk_tear_down(Desk *desk, G_GNUC_UNUSED gconstpointer data) {
  g_remove(desk->proof);
  g_remove(desk->work);
  g_assert_cmpint(g_rmdir(desk->folder), ==, 0);
  g_free(desk->folder);
  g_free(desk->proof);
  g_free(desk->work);
}

/* The certificate's path follows the arguments. */
static Run run_on(const Desk *desk, const char *arguments) {
  g_autofree char *all = g_strdup_printf("%s '%s'", arguments, desk->proof);
  return program_run("", all);
}

static void test_winners(void) {
  static const struct {
    const char *spec, *moves;
    Player winner;
  } cases[] = {
      {"gomoku", "h8 a1 i8 a3 j8 a5 k8 a7", PLAYER_FIRST},
      {"gomoku", DOUBLE_THREE " j8", PLAYER_FIRST},
      {"gomoku", "a1 h8 a3 i8 o15 j8 o1", PLAYER_SECOND},
      {"gomoku", "a1 h8 a15 i8 o15 j8 o1 k8", PLAYER_SECOND},
      {"gomoku", "h8 j10 g9 f10", PLAYER_FIRST},
      {"gomoku:rule=exact", "h8 a1 i9 o2 g9", PLAYER_FIRST},
      {"gomoku:size=unbounded", "h8 (900,900) i8 (901,900) i9 z1", PLAYER_FIRST},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Certificate) certificate = certified(cases[i].spec, cases[i].moves);
    g_assert_cmpint(certificate->winner, ==, cases[i].winner);
    g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
  }
}

static void test_commands(Desk *desk, G_GNUC_UNUSED gconstpointer data) {
  g_auto(Run) made = run_on(desk, "certify gomoku --moves '" DOUBLE_THREE "' --json -o");
  g_autoptr(JsonObject) summary = parse_object(made.output);
  assert_member(summary, "winner", "'first'");
  g_auto(Run) checked = run_on(desk, "check --json");
  g_autoptr(JsonObject) verdict = parse_object(checked.output);
  g_assert_cmpint(checked.status, ==, 0);
  assert_member(verdict, "valid", "true");
  assert_member(verdict, "game", "'gomoku'");
  assert_member(verdict, "moves", "['h8','a1','i8','o1','j9','a15','j10','o15']");
  assert_member(verdict, "winner", "'first'");
  g_assert_cmpint(json_object_get_int_member(verdict, "nodes"), ==,
                  json_object_get_int_member(summary, "nodes"));
  g_assert_false(g_file_test(desk->work, G_FILE_TEST_EXISTS));
}

static void test_refusals(Desk *desk, G_GNUC_UNUSED gconstpointer data) {
  /* It says that the first player has five at once, after h8 on the empty board. */
  static const char boast[] = CERTIFICATE_MAGIC "\17\0\0\0\0\160\0\160\0";
  g_autoptr(GByteArray) plain = g_byte_array_new();
  g_autoptr(GBytes) file =
      pack_certificate(g_byte_array_append(plain, (const guint8 *)boast, sizeof boast - 1));
  g_file_set_contents(desk->proof, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file),
                      NULL);
  g_auto(Run) false_claim = run_on(desk, "check --json");
  g_autoptr(JsonObject) verdict = parse_object(false_claim.output);
  g_assert_cmpint(false_claim.status, ==, 1);
  assert_member(verdict, "valid", "false");
  assert_member(verdict, "winner", "'unknown'");

  static const char *const cases[][2] = {
      {"check", "not a certificate"},
      {"certify tictactoe -o", "has no certificates"},
      {"certify gomoku --moves 'a1 a2 b1 b2 c1 c2 d1 d2 e1' -o", "The game is over"},
  };
  g_file_set_contents(desk->proof, "words", -1, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Run) run = run_on(desk, cases[i][0]);
    g_assert_cmpint(run.status, ==, 2);
    assert_contains(run.errors, cases[i][1]);
  }
}

static void test_stop(Desk *desk, G_GNUC_UNUSED gconstpointer data) {
  g_auto(Run) stopped = run_on(desk, "certify gomoku --time 0.05 --json -o");
  g_autoptr(JsonObject) summary = parse_object(stopped.output);
  g_assert_cmpint(stopped.status, ==, 0);
  assert_member(summary, "winner", "'unknown'");
  assert_contains(stopped.errors, "The same command goes on");
  g_assert_false(g_file_test(desk->proof, G_FILE_TEST_EXISTS));
  g_auto(Run) other = run_on(desk, "certify gomoku --moves h8 -o");
  g_assert_cmpint(other.status, ==, 2);
  assert_contains(other.errors, "does not hold the saved work on this position");
  g_assert_true(g_file_test(desk->work, G_FILE_TEST_EXISTS));
}

static void assert_holds(GBytes *file) {
  g_assert_nonnull(file);
  g_autoptr(Certificate) certificate = certificate_read(file, NULL);
  g_assert_cmpint(certified_finding(certificate), ==, FINDING_HOLDS);
}

static gpointer stop_after_some(gpointer monitor) {
  while (!monitor_stopped(monitor) && monitor_progress(monitor).visited < 2000)
    g_usleep(200);
  monitor_stop(monitor);
  return NULL;
}

/* No run is long enough by itself. */
static void test_going_on(Desk *desk, G_GNUC_UNUSED gconstpointer data) {
  g_autoptr(Line) line = fixture_line("gomoku", LONG_WIN);
  g_autoptr(GFile) notes = g_file_new_for_path(desk->work);
  g_autoptr(GBytes) file = NULL;
  int runs = 0;
  for (; !file && runs < 100; runs++) {
    g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
    GThread *stopper = g_thread_new("stopper", stop_after_some, monitor);
    Attempt attempt = {notes, 64 << 20, monitor};
    file = gomoku_certificates.make(line, &attempt, NULL);
    monitor_stop(monitor);
    g_thread_join(stopper);
    g_assert_true(file || attempt.can_go_on);
  }
  g_assert_cmpint(runs, >, 1);
  assert_holds(file);
}

static void test_little_memory(Desk *desk, G_GNUC_UNUSED gconstpointer data) {
  g_autoptr(Line) line = fixture_line("gomoku", LONG_WIN);
  g_autoptr(GFile) notes = g_file_new_for_path(desk->work);
  g_autoptr(Monitor) monitor = monitor_new(NULL, 240);
  Attempt starved = {notes, 100 << 10, monitor};
  g_assert_null(gomoku_certificates.make(line, &starved, NULL));
  g_assert_true(starved.lacked_memory && starved.can_go_on);
  g_autoptr(GBytes) file =
      gomoku_certificates.make(line, &(Attempt){notes, 4 << 20, monitor}, NULL);
  assert_holds(file);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/gomoku/certify/winners", test_winners);
  g_test_add("/gomoku/certify/commands", Desk, NULL, desk_set_up, test_commands, desk_tear_down);
  g_test_add("/gomoku/certify/refusals", Desk, NULL, desk_set_up, test_refusals, desk_tear_down);
  g_test_add("/gomoku/certify/stop", Desk, NULL, desk_set_up, test_stop, desk_tear_down);
  g_test_add("/gomoku/certify/going-on", Desk, NULL, desk_set_up, test_going_on, desk_tear_down);
  g_test_add("/gomoku/certify/little-memory", Desk, NULL, desk_set_up, test_little_memory,
             desk_tear_down);
  return g_test_run();
}
