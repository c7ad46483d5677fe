/* The known values and counts of tic-tac-toe and its family, as the command line gives them. */
#include "cli/program.h"
#include "support/fixtures.h"

typedef struct {
  const char *spec, *winner;
  const char *remoteness; /* NULL where the literature gives none */
  const char *keeping;    /* the moves that keep the value, or NULL */
} Known;

static const Known known[] = {
    {"tictactoe", "draw", "null", "a1 b1 c1 a2 b2 c2 a3 b3 c3"},
    {"tictactoe:goal=misere", "draw", "null", "b2"},
    {"tictactoe:marks=wild", "first", "7", "Xb2 Ob2"},
    {"tictactoe:goal=misere,marks=wild", "draw", "null", "Xb2 Ob2"},
    {"tictactoe:goal=line-first", "first", "7"},
    {"tictactoe:goal=line-second", "second", "8"},
    {"fifteen", "draw", "null"},
    {"words", "draw", "null"},
    {"words:lang=ru", "draw", "null"},
    {"jam", "draw", "null"},
    {"mnk:width=4,height=3,k=3", "first"},
    {"mnk:width=4,height=4,k=3", "first"},
    {"mnk:width=4,height=4,k=4", "draw", "null"},
};

static char *list_moves_won_by(JsonObject *answer, const char *winner) {
  JsonArray *moves = json_object_get_array_member(answer, "moves");
  GString *names = g_string_new(NULL);
  for (guint i = 0; i < json_array_get_length(moves); i++) {
    JsonObject *move = json_array_get_object_element(moves, i);
    const char *its_winner = json_object_get_string_member(move, "winner");
    g_assert_cmpstr(its_winner, !=, "unknown");
    if (g_str_equal(its_winner, winner))
      g_string_append_printf(names, "%s%s", names->len ? " " : "",
                             json_object_get_string_member(move, "move"));
  }
  return g_string_free(names, FALSE);
}

static void test_value(gconstpointer data) {
  const Known *game = data;
  g_autofree char *arguments = g_strconcat("solve ", game->spec, NULL);
  g_autoptr(JsonObject) answer = program_json(arguments);
  g_assert_cmpstr(json_object_get_string_member(answer, "winner"), ==, game->winner);
  if (game->remoteness)
    assert_member(answer, "remoteness", game->remoteness);
  g_autofree char *keeping = list_moves_won_by(answer, game->winner);
  if (game->keeping)
    g_assert_cmpstr(keeping, ==, game->keeping);
}

static void test_counts(void) {
  static const char *const standard[] = {"tictactoe", "fifteen", "words", "jam",
                                         "mnk:width=3,height=3,k=3"};
  for (gsize i = 0; i < G_N_ELEMENTS(standard); i++) {
    g_autofree char *arguments = g_strconcat("stats ", standard[i], NULL);
    g_autoptr(JsonObject) answer = program_json(arguments);
    assert_member(answer, "positions", "5478");
    assert_member(answer, "positions_up_to_symmetry", "765");
    assert_member(answer, "games", "255168");
  }
  g_autoptr(JsonObject) wild = program_json("stats tictactoe:marks=wild");
  assert_member(wild, "positions", "18753");
  assert_member(wild, "games", "58242432");
}

static void test_translate(void) {
  static const char *const cases[][2] = {
      {"fifteen --moves '5 2 8' --to tictactoe", "b2 a3 c1\n"},
      {"tictactoe --moves 'b2 a3 c1' --ply 2 --to words", "HEAR HOT\n"},
      {"words:lang=ru --moves 'небо сок' --to jam", "5 2\n"},
      {"tictactoe:marks=wild --moves Ob2 --to mnk:width=3,height=3,k=3,marks=wild", "Ob2\n"},
      {"determinant:numbers=9/8/7/6/5/4/3/2/1 --moves '3_2 5_4' --to determinant:form=matrix",
       "3_6 5_9\n"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *arguments = g_strconcat("translate ", cases[i][0], NULL);
    g_autofree char *text = program_text(arguments);
    g_assert_cmpstr(text, ==, cases[i][1]);
  }
  g_autoptr(JsonObject) answer = program_json("translate jam --moves '5 2' --to tictactoe");
  assert_member(answer, "game", "'tictactoe'");
  assert_member(answer, "moves", "['b2','a3']");
}

static void test_translate_refusals(void) {
  static const char *const cases[][2] = {
      {"translate fifteen", "--to"},
      {"translate fifteen --to tictactoe:goal=misere", "jam"},
      {"translate tictactoe --to mnk", "fifteen"},
      {"translate determinant:numbers=0/1/2/3/4/5/6/7/8 --to determinant", "form=matrix"},
      {"translate mnk --to tictactoe", "not equivalent"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Run) run = program_run("", cases[i][0]);
    g_assert_cmpint(run.status, ==, 2);
    assert_contains(run.errors, cases[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
    g_autofree char *name = g_strconcat("/small-games/value/", known[i].spec, NULL);
    g_test_add_data_func(name, &known[i], test_value);
  }
  g_test_add_func("/small-games/counts", test_counts);
  g_test_add_func("/small-games/translate", test_translate);
  g_test_add_func("/small-games/translate-refusals", test_translate_refusals);
  return g_test_run();
}
