/* The Gomocup protocol: its lines, its budgets and whole dialogues. */
#include <string.h>

#include "cli/program.h"
#include "games/gomoku/gomocup/brain.h"
#include "games/gomoku/gomocup/budget.h"

#define NO_TIME "START 15|INFO timeout_turn 0|"
/* The brain has four with a gap at 3,0, and the opponent four with a gap at 2,5. */
#define OWN_FOUR "0,0,1|1,0,1|2,0,1|4,0,1|"
#define THEIR_FOUR "0,5,2|1,5,2|3,5,2|4,5,2|"

static GomocupBrain *small_brain(void) {
  return gomocup_brain_new((EngineLimits){1, 1 << 20}, 0.001);
}

/* Lines are parted by "|", and an answer is cut after its first word. */
static char *converse(const char *script) {
  g_autoptr(GomocupBrain) brain = small_brain();
  g_auto(GStrv) lines = g_strsplit(script, "|", -1);
  GString *answers = g_string_new(NULL);
  for (char **text = lines; *text; text++) {
    GomocupLine line = gomocup_line_parse(*text);
    g_autofree char *answer = gomocup_brain_answer(brain, &line);
    if (answer)
      g_string_append_printf(answers, "%s%.*s", answers->len ? "|" : "", (int)strcspn(answer, " "),
                             answer);
  }
  return g_string_free(answers, FALSE);
}

static void test_dialogues(void) {
  static const char *const dialogues[][2] = {
      {"ABOUT|start 20 ||INFO folder C:\\a b|INFO rule x|begin", "name=\"Sarrus\",|OK|10,9"},
      {"BEGIN|TURN 1,1|RESTART|BOARD|1,1,1|DONE", "ERROR|ERROR|ERROR|ERROR"},
      {"START 4|START 27|START|START 99999999999999999999|RECTSTART 9,8|RECTSTART 9,9",
       "ERROR|ERROR|ERROR|ERROR|ERROR|OK"},
      {"HELLO|STARTLE 15|DONE|1,2,1", "UNKNOWN|UNKNOWN|UNKNOWN|UNKNOWN"},
      {NO_TIME "BEGIN|TURN 7,7|TURN 15,0|TURN -1,0|TURN 1|TURN 1,2,3",
       "OK|7,7|ERROR|ERROR|ERROR|ERROR|ERROR"},
      {NO_TIME "BEGIN|TAKEBACK 7,7|TAKEBACK 7,7|BEGIN|RESTART|PLAY 7,7",
       "OK|7,7|OK|ERROR|7,7|OK|7,7"},
      {NO_TIME "BOARD|" THEIR_FOUR OWN_FOUR "DONE|TURN 9,9", "OK|3,0|ERROR"},
      {NO_TIME "INFO time_left -5|BOARD|" THEIR_FOUR "DONE", "OK|2,5"},
      {NO_TIME "BOARD|" THEIR_FOUR OWN_FOUR "5,0,1|DONE", "OK|3,0"},
      {NO_TIME "INFO rule 1|BOARD|" THEIR_FOUR OWN_FOUR "5,0,1|DONE", "OK|2,5"},
      {NO_TIME "INFO rule 4|BEGIN|INFO rule 0|BEGIN", "OK|ERROR|7,7"},
      {NO_TIME "BOARD|1,1,1|1,1,2|DONE|BOARD|1,1,3|DONE|BOARD|x|DONE|BOARD|DONE",
       "OK|ERROR|ERROR|ERROR|7,7"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(dialogues); i++) {
    g_autofree char *answers = converse(dialogues[i][0]);
    g_assert_cmpstr(answers, ==, dialogues[i][1]);
  }
}

static void test_random_lines(void) {
  static const char *const words[] = {"START ",
                                      "TURN ",
                                      "BOARD",
                                      "DONE",
                                      "TAKEBACK ",
                                      "PLAY ",
                                      "INFO rule ",
                                      "INFO time_left ",
                                      "INFO max_memory ",
                                      "BEGIN",
                                      "INFO timeout_match ",
                                      "",
                                      "",
                                      "\xff"};
  static const char *const tails[] = {"",
                                      "5",
                                      "1",
                                      "0,0",
                                      "4,4",
                                      "2,3,1",
                                      "1,1,2",
                                      "3,2",
                                      "-9223372036854775808",
                                      "9223372036854775807,1",
                                      ","};
  static const char *const forms = "^(OK|\\d,\\d|(ERROR|UNKNOWN) [^\\n]+)$";
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GomocupBrain) brain = gomocup_brain_new((EngineLimits){1, 1 << 20}, 0);
  for (int i = 0; i < 5000; i++) {
    g_autofree char *text =
        g_strconcat(words[g_rand_int_range(rand, 0, G_N_ELEMENTS(words))],
                    tails[g_rand_int_range(rand, 0, G_N_ELEMENTS(tails))], NULL);
    GomocupLine line = gomocup_line_parse(text);
    g_autofree char *answer = gomocup_brain_answer(brain, &line);
    g_assert_true(!answer ||
                  (line.command != GOMOCUP_INFO && g_regex_match_simple(forms, answer, 0, 0)));
  }
}

static void test_budget(void) {
  GomocupBudget budget = gomocup_budget_default();
  gomocup_budget_set(&budget, GOMOCUP_KEY_TIMEOUT_TURN, 1000);
  gomocup_budget_set(&budget, GOMOCUP_KEY_TIMEOUT_MATCH, 0);
  g_assert_cmpint(gomocup_budget_for_move(&budget), >, 500);
  g_assert_cmpint(gomocup_budget_for_move(&budget), <, 950);
  gomocup_budget_set(&budget, GOMOCUP_KEY_TIMEOUT_MATCH, 5000);
  gint64 spent = 0;
  for (int move = 0; move < 200; move++) {
    gint64 taken = gomocup_budget_for_move(&budget) + 2;
    gomocup_budget_spend(&budget, taken);
    spent += taken;
  }
  g_assert_cmpint(spent, <, 5000);
  gomocup_budget_new_game(&budget);
  g_assert_cmpint(gomocup_budget_for_move(&budget), >, 100);
  gomocup_budget_set(&budget, GOMOCUP_KEY_TIME_LEFT, 20);
  g_assert_cmpint(gomocup_budget_for_move(&budget), ==, 0);
}

static EngineLimits limits_after(const char *text) {
  GomocupBudget budget = gomocup_budget_default();
  GomocupLine line = gomocup_line_parse(text);
  gomocup_budget_set(&budget, line.key, line.numbers[0]);
  return gomocup_budget_for_engine(&budget, (EngineLimits){8, 1 << 30});
}

static void test_engine_limits(void) {
  g_assert_cmpuint(limits_after("INFO rule 0").threads, ==, 8);
  g_assert_cmpuint(limits_after("INFO rule 0").memory, ==, 1 << 30);
  g_assert_cmpuint(limits_after("INFO max_memory 73400320").memory, <, 50 << 20);
  g_assert_cmpuint(limits_after("INFO thread_num 1").threads, ==, 1);
  g_assert_cmpuint(limits_after("INFO THREAD_NUM 3").threads, ==, 3);
  g_assert_cmpuint(limits_after("INFO thread_num 0").threads, ==, 8);
  g_assert_cmpuint(limits_after("INFO thread_num 4294967297").threads, ==, 8);
}

static void test_input_ends(void) {
  g_autofree char *answers =
      program_text("engine <<END_OF_INPUT\nSTART 9\rBEGIN\nEND\nABOUT\nEND_OF_INPUT");
  g_assert_cmpstr(answers, ==, "OK\n4,4\n");
  g_autofree char *silence = program_text("engine </dev/null");
  g_assert_cmpstr(silence, ==, "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/engine/dialogues", test_dialogues);
  g_test_add_func("/cli/engine/random-lines", test_random_lines);
  g_test_add_func("/cli/engine/budget", test_budget);
  g_test_add_func("/cli/engine/limits", test_engine_limits);
  g_test_add_func("/cli/engine/input-ends", test_input_ends);
  return g_test_run();
}
