/* A key may be printed long after its sheet, so a seed keeps its problems from version to version.
 * Never change these records to suit the program. */
#include "analysis/problems/problem-set.h"
#include "catalog/catalog.h"
#include "support/fixtures.h"

typedef struct {
  const char *spec;
  guint32 seed;
  Difficulty difficulty;
  const char *problems;
} Sheet;

static const Sheet sheets[] = {
    {"stones:heap=25,take=1/3/4", 1, DIFFICULTY_MIXED, "5; 6; 8; 11; 15; 25"},
    {"stones:heap=25,take=1/3/4", 2, DIFFICULTY_MIXED, "5; 6; 8; 11; 15; 19"},
    {"stones:heap=3/4/5,take=any,last=loses", 3, DIFFICULTY_MIXED,
     "1/1/2; 0/4/2; 2/4/3; 3/3/3; 3/4/5; 2/4/5"},
    {"stones:heap=9/12,take=1/2/5", 4, DIFFICULTY_HARD, "4/2; 5/6; 6/2; 3/4; 1/5; 0/7"},
    {"tictactoe", 1, DIFFICULTY_MIXED,
     "b2 a1 c3 a3 c2 c1 b1; c3 c2 a1 a2; a2 b1 c2 c3 c1; b2 c2 a2 b1 b3; a2 b1 b3 c1; c3 c1"},
    {"fifteen", 2, DIFFICULTY_MEDIUM,
     "1 9 2 6 7 4; 1 4 7 5; 1 9 6 8 3; 1 6 4 8; 1 9 7 5 3; 8 9 4 3"},
    {"determinant", 5, DIFFICULTY_MIXED,
     "9_4 4_5 2_3 6_1 5_8 3_9 8_2; 2_6 3_8 8_9 5_3 7_2 1_1 6_4; 4_7 3_1 2_6 5_4 8_5 7_9; 4_8 6_5 3_3 7_6 1_4 9_7; 6_4 9_8 7_7; 9_7 1_6 7_1 5_3"},
    {"gomoku:size=8", 2, DIFFICULTY_EASY,
     "d4 h8 c2 h6 b8 h5 g5 d2 h4 g4 f6 d8 e5 c3 c5 e3 d5 f5 d3 d6 b5 a5 c4 e2 b4 e4 b6 b7 b3 b2 e6 f7; e5 h3 b6 g4 g5 e2 b7 g7 b5 f5 b4 b8; e8 e2 d3 b4 c7 f2 c6 d2 c3 c5 e3 c2 b2; g5 f7 d3 c5 b8 b2 h6 c4 c3 e6 e3 b3 d5 d2 g3 f3 g4 g2 g6 g7 e2 d7 e7 f5 f4 c7 e4 c6 c8 d6 h4 d4 b6 b5 d8 f6 e8 f8; b4 c4 f7 b6 g6 b3 e2 b7 e6 e4 c6 d6 d7 g4 d4 e5 c7 g7 b5 a4 d2 c2 f4 f5 e3 d5 g5 h6; e4 c6 h8 b3 b5 f5 g5 d2 e2 e6 c4 f6 d4 d6 b6"},
    {"own:start: a = 4, b = 9 | move: a += 1 | move: b += 1 | move: a *= 2 | move: b *= 2 | win: a + b >= 41",
     1, DIFFICULTY_MIXED,
     "At the start, a = 6, b = 8: The winner is the first player.; At the start, a = 6, 1 ≤ b ≤ 34: b = 17; At the start, a = 6, 1 ≤ b ≤ 34: b = 14, 16; At the start, a = 4, b = 4: The winner is the first player.; At the start, a = 4, 1 ≤ b ≤ 36: b = 10; At the start, a = 4, 1 ≤ b ≤ 36: b = 9, 16, 17"},
    {"own:let: goal = 29 | start: n = 1 | move: n += 1 | move: n *= 2 | win: n >= goal", 2,
     DIFFICULTY_MIXED,
     "At the start, n = 17: The winner is the second player.; At the start, 1 ≤ n ≤ 46: n = 23; At the start, 1 ≤ n ≤ 46: n = 22; At the start, 1 ≤ n ≤ 46: n = 21; At the start, n = 19: The winner is the second player.; At the start, 1 ≤ n ≤ 46: n = 12"},
};

static char *name_problem(const Problem *problem) {
  const Line *line = problem->line;
  if (problem->task == TASK_STATED)
    return g_strdup_printf("%.*s: %s", (int)strcspn(problem->question, "."), problem->question,
                           problem->answer);
  return line->moves->len > 0 ? game_move_names(line->game, line->moves, NOTATION_PLAIN)
                              : g_strdup(spec_value(line->game->spec, "heap"));
}

static void test_sheet(gconstpointer data) {
  const Sheet *sheet = data;
  g_autoptr(Game) game = fixture_game(sheet->spec);
  g_autoptr(Engine) engine = catalog_engine_new(game, (EngineLimits){1, 16 << 20});
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  Setter setter = {engine, game->entry->problems, game->entry->idea, monitor};
  gboolean are_all = FALSE;
  g_autoptr(GPtrArray) problems =
      problems_draw(&setter, sheet->difficulty, 6, sheet->seed, &are_all);
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *name = name_problem(problems->pdata[i]);
    g_string_append_printf(names, "%s%s", i ? "; " : "", name);
  }
  g_assert_cmpstr(names->str, ==, sheet->problems);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
    g_autofree char *path = g_strdup_printf("/problem-seeds/%zu", i);
    g_test_add_data_func(path, &sheets[i], test_sheet);
  }
  return g_test_run();
}
