/* The command line on games that people write. Every answer here was worked out by hand. */
#include <glib/gstdio.h>
#include <string.h>

#include "program.h"

#define TAKE "let: most = 2, n = most * 2\nstart: a = n\nmove: a -= k for k in 1..most\n"
#define RACE "start: s = 1\nmove: s += 1\nmove: s *= 2\nwin: s >= 10\n"
#define MISERE "start: a = 3\nmove: a -= 1\nmove: a -= 2\nlose: a = 0\n"
#define PAIR "start: a = 1, й = 1\nmove: a -= k for k in 1..a\nmove: й -= k for k in 1..й\n"
#define CIRCLE "start: a = 1\nmove: a -= 1 if a = 1\nmove: a = 5 - a if a > 1\n"
/* From 2 the only move has no value. From 4 one move has none, and the other wins at once. */
#define FAULTY                                                                                     \
  "start: a = 3\nmove: a = 1 / (a % 2) - 2\nmove: a = 2 if a = 3\nmove: a = 0 if a = 4\nwin: a = 0\n"

static Run run_on(const char *rules, const char *arguments) {
  g_autofree char *whole = g_strconcat(arguments, " - <<'END'\n", rules, "END", NULL);
  Run run = program_run("", whole);
  g_test_message("%s: %s", arguments, run.errors);
  return run;
}

static void assert_answer(const char *rules, const char *arguments, const char *key,
                          const char *expected) {
  g_autofree char *with_json = g_strconcat(arguments, " --json", NULL);
  g_auto(Run) run = run_on(rules, with_json);
  g_assert_cmpint(run.status, ==, 0);
  g_autoptr(JsonObject) answer = parse_object(run.output);
  assert_member(answer, key, expected);
}

static void assert_refusal(const char *rules, const char *arguments, const char *cause) {
  g_auto(Run) run = run_on(rules, arguments);
  g_assert_cmpint(run.status, ==, 2);
  g_assert_cmpstr(run.output, ==, "");
  g_assert_nonnull(strstr(run.errors, cause));
  g_assert_true(strstr(run.errors, cause) == g_strrstr(run.errors, cause));
}

static void test_positions(void) {
  static const char *const cases[][3] = {
      {TAKE, "table", "[{'at':[],'winner':'first','remoteness':3,'grundy':1}]"},
      {TAKE, "table --set most=3", "[{'at':[],'winner':'first','remoteness':3,'grundy':2}]"},
      {RACE, "table --over s=9..10",
       "[{'at':[9],'winner':'first','remoteness':1,'grundy':1},"
       "{'at':[10],'winner':'second','remoteness':0,'grundy':0}]"},
      {MISERE, "table --over a=0", "[{'at':[0],'winner':'first','remoteness':0,'grundy':null}]"},
      {CIRCLE, "table --over a=1..2",
       "[{'at':[1],'winner':'first','remoteness':1,'grundy':1},"
       "{'at':[2],'winner':'draw','remoteness':null,'grundy':null}]"},
      {"start: a = 2\nfirst: a -= 2\nsecond: a -= 1\n", "table",
       "[{'at':[],'winner':'first','remoteness':1,'grundy':null}]"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_answer(cases[i][0], cases[i][1], "positions", cases[i][2]);
}

static void test_questions(void) {
  static const char *const cases[][4] = {
      {RACE, "table --over s=1..12 --find loses-on-1", "found", "[[4]]"},
      {RACE, "table --over s=1..12 --find wins-on-2", "found", "[[2],[3]]"},
      {RACE, "table --over s=1..12 --find can-lose-on-1", "count", "6"},
      {MISERE, "table --over a=0..4 --find wins-on-1", "found", "[[2],[3]]"},
      {CIRCLE, "table --over a=0..3 --find draws", "found", "[[2],[3]]"},
      {PAIR, "table --over й=0..1 --over a=1…2 --find wins", "found", "[[0,1],[0,2],[1,2]]"},
      {PAIR, "table --over '\u0438\u0306 = 2, a = 0...3' --find loses", "found", "[[2,2]]"},
      {TAKE, "table --over most=1..5 --over n=0..20 --claim 'a % (most + 1) = 0'", "holds", "true"},
      {PAIR, "table --over a=0..3 --over й=0..3 --claim 'a ≤ й'", "counterexample", "[0,1]"},
      {RACE, "table --over s=2..12 --claim 's = 4'", "holds", "true"},
      {TAKE, "table --over a=0..30000 --find loses", "count", "10001"},
      {"start: a = 1\nmove: a += 1\n", "table --time 0.1 --find wins", "count", "null"},
      {"start: a = 1\nmove: a += 1\n", "table --time 0.1 --claim 'a = 1'", "holds", "null"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_answer(cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"table --over a", "--over: Cannot read “a”"},
      {"table --over ''", "--over: Cannot read “”"},
      {"table --over a=1..9223372036854775808", "Cannot read"},
      {"table --over a=3..−1", "is empty"},
      {"table --over a=1,a=2", "given twice"},
      {"table --over z=1..2", "no name “z”"},
      {"table --find wins-on-0", "no question"},
      {"table --find wins --claim a=1", "not both"},
      {"table --claim 'mots = 1'", "Did you mean “most”?"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refusal(TAKE, cases[i][0], cases[i][1]);
}

static void test_faults(void) {
  static const char *const commands[] = {"solve --json",
                                         "solve --best",
                                         "table",
                                         "stats",
                                         "annotate --moves 2",
                                         "verify --strategy perfect",
                                         "repair --strategy perfect -o -"};
  const char *fault = "Line 2, in the position 2";
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    assert_refusal(FAULTY, commands[i], fault);
  g_autofree char *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_autofree char *report = g_strdup_printf("export --kind report -o '%s/report.pdf'", folder);
  assert_refusal(FAULTY, report, fault);
  g_assert_cmpint(g_rmdir(folder), ==, 0);

  assert_refusal(FAULTY, "solve --set a=4", "With --best");
  assert_answer(FAULTY, "solve --set a=4 --best", "best", "'0'");
  assert_answer(FAULTY, "table --set a=4 --find wins", "count", "1");
  /* Only the question of a zugzwang lets the second player move. */
  assert_answer("start: a = 0\nfirst: a = 1 if a = 0\nsecond: a = 1 / a + 1\n", "solve", "winner",
                "'second'");
}

static void test_set_in_record(void) {
  g_auto(Run) saved = run_on(TAKE, "convert --moves 3 -o -");
  const char *record = saved.output;
  g_assert_true(g_str_has_suffix(record, "\n"));
  assert_answer(record, "solve", "winner", "'first'");
  assert_answer(record, "solve --set a=5,most=3", "best", "'0'");
  assert_answer(record, "solve --set a=5,most=3 --moves 0", "winner", "'second'");
  assert_refusal(record, "solve --set a=9", "--ply 0");
  assert_answer(record, "solve --set a=9 --ply 0", "winner", "'second'");
  assert_refusal("(;FF[4]GM[1000]XG[tictactoe])\n", "solve --set a=9", "no named numbers");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/table/positions", test_positions);
  g_test_add_func("/cli/table/questions", test_questions);
  g_test_add_func("/cli/table/refusals", test_refusals);
  g_test_add_func("/cli/table/faults", test_faults);
  g_test_add_func("/cli/table/set-in-record", test_set_in_record);
  return g_test_run();
}
