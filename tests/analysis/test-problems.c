/* Problems drawn by lot, against plain searches. */
#include "analysis/problems/problem-set.h"
#include "catalog/catalog.h"
#include "games/gomoku/entry.h"
#include "solve/generic.h"
#include "support/fixtures.h"
#include "support/plain-solver.h"

static GPtrArray *draw(const char *spec, Difficulty difficulty, guint count, gboolean *are_all) {
  g_autoptr(Game) game = fixture_game(spec);
  g_autoptr(Engine) engine = catalog_engine_new(game, (EngineLimits){1, 16 << 20});
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  Setter setter = {engine, game->entry->problems, game->entry->idea, monitor};
  gboolean unwanted = FALSE;
  GPtrArray *problems = problems_draw(&setter, difficulty, count, 7, are_all ? are_all : &unwanted);
  for (guint i = 0; i < problems->len; i++)
    problem_explain(&setter, problems->pdata[i]);
  return problems;
}

static void assert_same_moves(const GArray *a, const GArray *b) {
  g_assert_cmpmem(a->data, a->len * sizeof(Move), b->data, b->len * sizeof(Move));
}

static void assert_key_is_right(PlainSolver *solver, const Problem *problem) {
  const Position *shown = problem->line->end;
  g_autoptr(GArray) legal = position_moves(shown);
  g_autoptr(GArray) right = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = 0; i < legal->len; i++) {
    Result after = plain_solver_value_after(solver, shown, g_array_index(legal, Move, i));
    gboolean is_in_time = problem->task != TASK_SHORT_WIN || after.remoteness < 2 * problem->depth;
    if (result_sign_for(after, shown->to_move) > 0 && is_in_time)
      g_array_append_val(right, g_array_index(legal, Move, i));
  }
  assert_same_moves(problem->answers, right);
  g_assert_cmpuint(2 * right->len, <=, legal->len);
  g_assert_cmpint(problem->depth, ==, (plain_solver_value(solver, shown).remoteness + 1) / 2);
  g_assert_cmpuint(problem->reasons->len, ==, problem_count_ideas(problem));
}

static void test_keys(gconstpointer spec) {
  g_autoptr(GPtrArray) problems = draw(spec, DIFFICULTY_MIXED, 6, NULL);
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  g_assert_cmpuint(problems->len, ==, 6);
  for (guint i = 0; i < problems->len; i++) {
    const Problem *problem = problems->pdata[i];
    g_autoptr(PlainSolver) solver = plain_solver_new();
    assert_key_is_right(solver, problem);
    g_assert_true(g_hash_table_add(seen, position_canonical(problem->position)));
  }
}

/* The plain search has a budget, so the boards are small where the wins are deep. */
static void check_short_wins(const char *spec, Difficulty difficulty, guint count) {
  g_autoptr(GPtrArray) problems = draw(spec, difficulty, count, NULL);
  guint checked = 0;
  for (guint i = 0; i < problems->len; i++) {
    const Problem *problem = problems->pdata[i];
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    if (!find_wins_plainly(problem->position, problem->depth, moves))
      continue;
    assert_same_moves(problem->answers, moves);
    checked++;
  }
  g_assert_cmpuint(2 * checked, >, count);
}

static void test_short_wins(void) {
  check_short_wins("gomoku", DIFFICULTY_EASY, 2);
  check_short_wins("gomoku:size=unbounded", DIFFICULTY_EASY, 2);
  check_short_wins("gomoku:size=8,rule=exact", DIFFICULTY_MEDIUM, 4);
  check_short_wins("mnk:width=6,height=6,k=4", DIFFICULTY_MEDIUM, 6);
}

/* Returns the depth that the search gives the position. */
static int check_against_engine(Engine *engine, const Position *position) {
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Move));
  g_autoptr(GArray) fastest = g_array_new(FALSE, FALSE, sizeof(Move));
  int depth = short_win(mnk_problems.finder(position->game), position, SHORT_WIN_MOST_DEPTH, found);
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, NULL);
  Result result = solution->result;
  gboolean is_short = result_sign_for(result, position->to_move) > 0 &&
                      result.remoteness < 2 * SHORT_WIN_MOST_DEPTH;
  g_assert_cmpint(depth, ==, is_short ? (result.remoteness + 1) / 2 : 0);
  for (guint i = 0; is_short && i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    if (value->result.winner == result.winner && value->result.remoteness == result.remoteness - 1)
      g_array_append_val(fastest, value->move);
  }
  assert_same_moves(found, fastest);
  return depth;
}

/* The generic engine shares no code with the search for short wins. */
static void test_deep_wins(void) {
  g_autoptr(Game) game = fixture_game("mnk:width=6,height=4,k=4");
  g_autoptr(Engine) engine = engine_new(&generic_engine, game, (EngineLimits){1, 32 << 20});
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  guint by_depth[SHORT_WIN_MOST_DEPTH + 1] = {0};
  for (int round = 0; round < 200; round++) {
    g_autoptr(Position) position = position_new(game);
    for (int ply = 0; ply < 12 + round % 2 && !position_is_over(position); ply++) {
      g_autoptr(GArray) moves = position_moves(position);
      position_play(position, g_array_index(moves, Move, g_rand_int(dice) % moves->len));
    }
    if (!position_is_over(position))
      by_depth[check_against_engine(engine, position)]++;
  }
  for (int depth = 0; depth <= SHORT_WIN_MOST_DEPTH; depth++)
    g_assert_cmpuint(by_depth[depth], >, 0);
}

static void test_overline(void) {
  const char *moves = "a1 a8 b1 c8 c1 e8 e1 g8 f1 h6";
  g_autoptr(Position) loose = fixture_position("gomoku", moves);
  g_autoptr(Position) exact = fixture_position("gomoku:rule=exact", moves);
  g_autoptr(GArray) wins = g_array_new(FALSE, FALSE, sizeof(Move));
  g_assert_cmpint(short_win(gomoku_problems.finder(exact->game), exact, 2, wins), ==, 0);
  g_assert_cmpint(short_win(gomoku_problems.finder(loose->game), loose, 2, wins), ==, 1);
}

/* Heaps 5, 6 and 7 win in two moves. */
static void test_shortage(void) {
  gboolean are_all = FALSE;
  g_autoptr(GPtrArray) problems = draw("stones", DIFFICULTY_MEDIUM, 20, &are_all);
  g_assert_cmpuint(problems->len, ==, 3);
  g_assert_true(are_all);
}

static void assert_reason(const char *spec, const char *moves, const char *expected) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  g_autoptr(Engine) engine = catalog_engine_new(line->game, (EngineLimits){1, 16 << 20});
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  Setter setter = {engine, line->game->entry->problems, NULL, monitor};
  g_autoptr(Problem) problem = problem_of_line(&setter, line);
  problem_explain(&setter, problem);
  g_auto(GStrv) words = g_strsplit(problem->reasons->pdata[0], "\u00a0", -1);
  g_autofree char *reason = g_strjoinv(" ", words);
  g_assert_cmpstr(reason, ==, expected);
}

static void test_reasons(void) {
  assert_reason("stones:heap=3,last=loses", "",
                "Take 2 and leave 1, a losing heap. Every reply loses at once.");
  assert_reason(
      "tictactoe", "b2 b3 a1 c3",
      "a3 wins. It threatens to win with c1. Meet c1 with a2. Meet any other reply with c1.");
  assert_reason(
      "determinant", "4_5 5_2 8_7 9_3 3_8 7_4 1_9",
      "2₁ wins by 56. For example: 2₁, 6₆. Columns: 112 + 60 + 54 = 226; rows: 90 + 168 + 24 = 282.");
}

int main(int argc, char **argv) {
  static const char *const specs[] = {"tictactoe",
                                      "tictactoe:goal=misere",
                                      "tictactoe:marks=wild",
                                      "fifteen",
                                      "words",
                                      "jam",
                                      "mnk:width=4,height=3,k=3,goal=misere",
                                      "mnk:width=4,height=3,k=3",
                                      "stones:heap=1000000",
                                      "stones:heap=3/4/5,take=any,last=loses",
                                      "determinant"};
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(specs); i++) {
    g_autofree char *path = g_strdup_printf("/problems/keys/%zu", i);
    g_test_add_data_func(path, specs[i], test_keys);
  }
  g_test_add_func("/problems/short-wins", test_short_wins);
  g_test_add_func("/problems/deep-wins", test_deep_wins);
  g_test_add_func("/problems/reasons", test_reasons);
  g_test_add_func("/problems/overline", test_overline);
  g_test_add_func("/problems/shortage", test_shortage);
  return g_test_run();
}
