/* The known values of stones, as sarrus-cli prints them. */
#include <string.h>

#include "cli/program.h"
#include "support/fixtures.h"

static void assert_winners(const char *arguments, const char *winner, const char *after_each_move) {
  g_autoptr(JsonObject) answer = program_json(arguments);
  assert_member(answer, "winner", winner);
  assert_column(answer, "winner", after_each_move);
}

static void test_one_heap(void) {
  assert_winners("solve stones:heap=5,take=1/2", "'first'", "'second' 'first'");
  assert_winners("solve stones:heap=10,take=1/2/3", "'first'", "'second' 'first' 'second'");
  assert_winners("solve stones:heap=12,take=1/3", "'second'", "'second' 'second'");
}

static void test_nim(void) {
  g_autoptr(JsonObject) answer = program_json("solve stones:heap=3/4/5,take=any");
  assert_member(answer, "best", "'2_1'");
  assert_member(answer, "remoteness", "11");
  assert_column(answer, "winner",
                "'second' 'first' 'second' 'second' 'second' 'second' 'second' 'second' 'second' "
                "'second' 'second' 'second'");
}

static void test_large_heaps(void) {
  g_autofree char *million = program_text("solve stones:heap=1000000");
  assert_contains(million, "Second player wins in 500000 moves");
  assert_contains(million, "499900 more moves are left out.");
  g_autoptr(JsonObject) sum = program_json("solve stones:heap=1000/2000/3001");
  assert_member(sum, "winner", "'first'");
  assert_member(sum, "best", "'3_1'");
  assert_member(sum, "remoteness", "null");
  g_autoptr(JsonObject) misere = program_json("solve stones:heap=1000/2000/3000,last=loses");
  assert_member(misere, "winner", "'unknown'");
}

static void test_tables(void) {
  static const char *const cases[][4] = {
      {"heap=10,take=1/2/3", "[0,4,8]", "4", "0"},
      {"heap=12,take=1/3", "[0,2,4,6,8,10,12]", "2", "0"},
      {"heap=16,take=1/3/4", "[0,2,7,9,14,16]", "7", "0"},
      {"heap=23,take=2/5/7", "[0,1,4,10,13,14,22,23]", "22", "0"},
      {"heap=13,last=loses", "[1,5,9,13]", "4", "0"},
      {"heap=0,last=loses", "[]", "4", "0"},
      {"heap=3/4/5,take=any", "[0]", "1", "1"},
      {"heap=5,take=any,last=loses", "[1]", "1", "2"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *arguments = g_strconcat("table stones:", cases[i][0], NULL);
    g_autoptr(JsonObject) answer = program_json(arguments);
    assert_member(answer, "losing", cases[i][1]);
    assert_member(answer, "period", cases[i][2]);
    assert_member(answer, "preperiod", cases[i][3]);
  }
}

static void test_table_text(void) {
  g_autofree char *text = program_text("table stones:heap=200,take=1/3/4");
  assert_contains(text, "9 loses: every move leaves a winning heap.");
  assert_contains(text, "10 wins: taking 1 leaves 9, a losing heap.");
  assert_contains(text, "100 more heaps are left out");
  assert_contains(text, "Period 7");
}

/* Taking a whole heap of 5 loses here. */
static void test_table_of_several_heaps(void) {
  g_autofree char *text = program_text("table stones:heap=5/5,take=any");
  assert_contains(text, "Label when alone");
  assert_contains(text, "If 5 were the only heap, it would win: taking 5 would leave 0.");
  assert_contains(text, "If 0 were the only heap, it would lose");
  g_autoptr(JsonObject) several = program_json("table stones:heap=5/5,take=any");
  assert_member(several, "only_when_alone", "true");
  g_autoptr(JsonObject) one = program_json("table stones:heap=5,take=any");
  assert_member(one, "only_when_alone", "false");
}

static void test_table_of_another_game(void) {
  g_auto(Run) run = program_run("", "table determinant");
  g_assert_cmpint(run.status, ==, 2);
  assert_contains(run.errors, "stones");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/stones/one-heap", test_one_heap);
  g_test_add_func("/stones/nim", test_nim);
  g_test_add_func("/stones/large-heaps", test_large_heaps);
  g_test_add_func("/stones/tables", test_tables);
  g_test_add_func("/stones/table-text", test_table_text);
  g_test_add_func("/stones/table-of-several-heaps", test_table_of_several_heaps);
  g_test_add_func("/stones/table-of-another-game", test_table_of_another_game);
  return g_test_run();
}
