/* The empty 4×4 table takes far longer than these tests allow, so each search is stopped. */
#include <gio/gio.h>
#include <signal.h>
#include <string.h>

#include "program.h"
#include "support/fixtures.h"

static void assert_unsolved(const char *output) {
  g_autoptr(JsonObject) answer = parse_object(output);
  assert_member(answer, "winner", "'unknown'");
  assert_member(answer, "margin", "null");
  assert_member(answer, "zugzwang", "null");
  assert_member(answer, "best", "null");
  g_assert_cmpuint(count_moves(answer), ==, 256);
  assert_member(find_move(answer, "8_1"), "winner", "'unknown'");
}

static void test_time_runs_out(void) {
  g_auto(Run) run = program_run("", "solve determinant:size=4 --time 0.05 --memory 32 --json");
  g_assert_cmpint(run.status, ==, 0);
  assert_unsolved(run.output);
  assert_contains(run.errors, "Time ran out");
}

static void test_annotation_runs_out(void) {
  g_auto(Run) run =
      program_run("", "annotate determinant:size=4 --moves 8_1 --time 0.05 --memory 32 --json");
  g_assert_cmpint(run.status, ==, 0);
  g_autoptr(JsonObject) answer = parse_object(run.output);
  assert_column(answer, "judgement", "'unknown'");
}

static gboolean catches_interrupt(GSubprocess *process) {
  static const char field[] = "SigCgt:";
  g_autofree char *path = g_strdup_printf("/proc/%s/status", g_subprocess_get_identifier(process));
  g_autofree char *status = NULL;
  g_assert_true(g_file_get_contents(path, &status, NULL, NULL));
  return g_ascii_strtoull(strstr(status, field) + strlen(field), NULL, 16) >> (SIGINT - 1) & 1;
}

static void test_interrupt(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocess) process = g_subprocess_new(
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, &error, program_path(),
      "solve", "determinant:size=4", "--memory=32", "--json", NULL);
  g_assert_no_error(error);
  while (!catches_interrupt(process))
    g_usleep(1000);
  g_subprocess_send_signal(process, SIGINT);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  g_subprocess_communicate_utf8(process, NULL, NULL, &output, &errors, &error);
  g_assert_no_error(error);
  g_assert_true(g_subprocess_get_successful(process));
  assert_unsolved(output);
  assert_contains(errors, "Interrupted");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/stopping/time", test_time_runs_out);
  g_test_add_func("/cli/stopping/annotation", test_annotation_runs_out);
  g_test_add_func("/cli/stopping/interrupt", test_interrupt);
  return g_test_run();
}
