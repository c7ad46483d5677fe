#include <string.h>

#include "analysis/explanation.h"
#include "analysis/hints.h"
#include "conformance/samples.h"
#include "games/determinant/entry.h"
#include "games/lines/entry.h"
#include "support/fixtures.h"
#include "support/plain-solver.h"

static const EngineLimits limits = {1, 16 << 20};

static Explanation *explain_last(const char *spec, const char *moves, Monitor *monitor) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  g_autoptr(Line) before = line_prefix(line, line->moves->len - 1);
  g_autoptr(Engine) engine = catalog_engine_new(line->game, limits);
  return explain_move(engine, line->game->entry->idea, before->end, line_last_move(line), NULL,
                      monitor);
}

static void test_model(void) {
  g_autoptr(Explanation) why = explain_last("determinant", "3_5 5_8 1_2 4_6 6_4", NULL);
  g_assert_cmpstr(why->question, ==, "Why does 6₄ lose?");
  assert_contains(why->text, "6₄ turns a win by 208 into a loss by 7. "
                             "The second player answers 2₁, the only winning reply. "
                             "Best play can end with 8·5·7\u00a0=\u00a0280 in row 3. Columns: ");
  g_assert_true(g_str_has_prefix(why->text + why->sequel_start, "Best play can end"));
}

static void test_missed_win_is_named_once(void) {
  g_autoptr(Explanation) why = explain_last("tictactoe", "b2 a2 a1 c1 b1", NULL);
  assert_contains(why->text, "c3 would have won at once.");
  g_assert_null(strstr(why->text, "The best move"));
}

static void test_known_positions(void) {
  static const char *const cases[][3] = {
      {"determinant", "3_5 5_8 1_2 4_6 2_7", "by 115 instead of 208."},
      {"determinant", "3_5 5_8 1_2 4_6 2_7", "The best move is 2₉."},
      {"determinant", "3_5 5_8 1_2 4_6 2_9", "It is one of 15"},
      {"determinant", "1_1 2_4 4_7", "deciding triple"},
      {"determinant", "3_1 4_2 5_3 6_4 7_7", "Zugzwang"},
      {"determinant", ARTICLE_GAME, "ends the game"},
      {"tictactoe", "b2 a1", "Only this move and those symmetric to it draw."},
      {"tictactoe", "a1 b2", "b2 holds the draw. Every other move loses. Playing b1 instead"},
      {"tictactoe", "b2 b1", "For example, after a1 c3 comes a2. That makes a fork"},
      {"tictactoe", "b2 b1 a1 c3 a3", "The threats: c1, a2."},
      {"tictactoe", "b2 a1 b1 c3 a2", "b3 would have won at once."},
      {"determinant", ARTICLE_GAME, "Columns: "},
      {"determinant:form=matrix", "5_5", "Best play can end with the term "},
      {"stones:heap=6,last=loses", "1", "From 5 every move is beaten"},
      {"stones:heap=2,last=loses", "1", "0 loses at once"},
      {"own:start: n = 9 | move: n -= 1 | move: n -= 2", "7", "From 6 every move is beaten"},
      {"tictactoe", "b2 b1", "turns a draw into a loss"},
      {"tictactoe", "b2 b1 a1 c3", "already lost"},
      {"tictactoe", "b2 b1 a1 c3 a3", "It makes a fork"},
      {"tictactoe", "b2 a1 b1 b3", "It is a forced block"},
      {"tictactoe", "b2 a1 b1 c3", "It misses a forced block."},
      {"tictactoe", "b2 a1 b1 c3 b3", "ends the game with a win. It completes a line."},
      {"tictactoe", "b2 a1 b1 c3 a2", "It misses a win in one move."},
      {"tictactoe:goal=misere", "b2 a1 b1 c3 b3", "and here that loses"},
      {"tictactoe:marks=wild", "xb2 xa1", "lets the opponent complete a line"},
      {"fifteen", "5 1 2 3 8", "a winning three"},
      {"stones:heap=13", "1", "It leaves a losing heap"},
      {"stones:heap=13", "2", "That leaves a losing heap"},
      {"stones:heap=3/4/5,take=any", "2_1", "nim-sum"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Explanation) why = explain_last(cases[i][0], cases[i][1], NULL);
    assert_contains(why->text, cases[i][2]);
  }
}

/* The article lists them all: 1·2·3, 1·2·4, 6·8·9 and 7·8·9. */
static void test_deciding_triples(void) {
  g_autoptr(GString) found = g_string_new(NULL);
  for (int triple = 123; triple <= 789; triple++) {
    int a = triple / 100, b = triple / 10 % 10, c = triple % 10;
    if (a >= b || b >= c)
      continue;
    g_autofree char *moves = g_strdup_printf("%d_1 %d_2 %d_3", a, b, c);
    g_autoptr(Line) line = fixture_line("determinant", moves);
    g_autoptr(Line) before = line_prefix(line, 2);
    if (determinant_idea(before->end, line_last_move(line), RESULT_UNKNOWN)->of_move)
      g_string_append_printf(found, " %d", triple);
  }
  g_assert_cmpstr(found->str, ==, " 123 124 689 789");
}

static void test_unproved(void) {
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  monitor_stop(monitor);
  g_autoptr(Explanation) why = explain_last("determinant", "3_5", monitor);
  g_assert_cmpint(why->judgement, ==, JUDGEMENT_UNKNOWN);
  assert_contains(why->text, "The result after 3₅ is not proved.");
  g_assert_cmpuint(why->line->len, ==, 0);
}

static void test_known_beforehand(void) {
  g_autoptr(Position) position = fixture_position("determinant", "3_5");
  g_autoptr(Engine) engine = catalog_engine_new(position->game, limits);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  monitor_stop(monitor);
  MoveResults known = {RESULT_UNKNOWN, result_from_winner(WINNER_SECOND, REMOTENESS_NONE)};
  g_autoptr(Explanation) why =
      explain_move(engine, NULL, position, fixture_move(position, "1_4"), &known, monitor);
  assert_contains(why->text, "1₄ keeps the win.");
  g_assert_cmpint(why->results.before.winner, ==, WINNER_SECOND);
}

static void test_hints(void) {
  g_autoptr(Position) position = fixture_position("tictactoe", "b2 a1 b1");
  g_autoptr(Engine) engine = catalog_engine_new(position->game, limits);
  g_autoptr(Hints) hints = hints_new(engine, lines_idea, position, NULL);
  g_assert_cmpuint(hints->count, ==, 3);
  g_assert_cmpstr(hints->steps[0], ==, "You can hold a draw.");
  assert_contains(hints->steps[1], "block");
  g_assert_cmpstr(hints->steps[2], ==, "Play b3.");
}

static void check_move(Engine *engine, const Solution *before, const MoveValue *value) {
  const Position *position = before->position;
  g_autoptr(Explanation) why =
      explain_move(engine, position->game->entry->idea, position, value->move, NULL, NULL);
  g_autoptr(Position) next = position_after(position, value->move);
  g_autoptr(Solution) after = engine_solve(engine, next, SCOPE_ALL, NULL);
  Winner winner = value->result.winner;
  g_assert_cmpint(strstr(why->text, " turns a ") != NULL, ==, winner != before->result.winner);
  g_assert_cmpint(g_str_has_suffix(why->question, "lose?"), ==,
                  result_sign_for(value->result, position->to_move) < 0);
  g_assert_null(strstr(why->text, "not proved"));
  if (strstr(why->text, ", the only "))
    g_assert_cmpuint(solution_tally(after).by_winner[winner], ==, 1);
  if (strstr(why->text, "is the only ") || strstr(why->text, "Every other move"))
    g_assert_cmpuint(solution_tally(before).by_winner[winner], ==, 1);
  const Solution *shown = why->line_replaces_move ? before : after;
  if (!position_is_over(shown->position))
    g_assert_cmpint(solution_result_of(shown, g_array_index(why->line, Move, 0)).winner, ==,
                    shown->result.winner);
}

static void test_agreement(gconstpointer spec) {
  g_autoptr(Game) game = fixture_game(spec);
  g_autoptr(Engine) engine = catalog_engine_new(game, limits);
  for (guint32 seed = 1; seed <= 4; seed++) {
    g_autoptr(Line) line = sample_endgame(spec, seed);
    g_autoptr(Solution) before = engine_solve(engine, line->end, SCOPE_ALL, NULL);
    for (guint i = 0; i < before->moves->len; i++)
      check_move(engine, before, solution_move(before, i));
  }
}

static GMatchInfo *find(const char *pattern, const char *text) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  GMatchInfo *match = NULL;
  g_regex_match(regex, text, 0, &match);
  return match;
}

static int number_in(const GMatchInfo *match, int group) {
  g_autofree char *digits = g_match_info_fetch(match, group);
  return (int)g_ascii_strtoll(digits, NULL, 10);
}

/* The products that are told add up to the margin that the move leads to. */
static void test_products(void) {
  g_autoptr(Game) game = fixture_game("determinant");
  g_autoptr(Engine) engine = catalog_engine_new(game, limits);
  for (guint32 seed = 1; seed <= 20; seed++) {
    g_autoptr(Line) line = sample_endgame("determinant", seed);
    g_autoptr(GArray) moves = position_moves(line->end);
    Move move = g_array_index(moves, Move, seed % moves->len);
    g_autoptr(Explanation) why =
        explain_move(engine, determinant_idea, line->end, move, NULL, NULL);
    g_autoptr(GMatchInfo) sums = find("Columns: (\\d+)\\D+(\\d+)\\D+(\\d+).*rows: "
                                      "(\\d+)\\D+(\\d+)\\D+(\\d+)",
                                      why->text);
    g_assert_true(g_match_info_matches(sums));
    int margin = 0;
    for (int i = 1; i <= 3; i++)
      margin += number_in(sums, i) - number_in(sums, i + 3);
    g_assert_cmpint(margin, ==, why->results.after.margin);
    g_autoptr(GMatchInfo) told = find("with (\\d)·(\\d)·(\\d)\\D+\\d+ in \\w+ (\\d)", why->text);
    if (g_match_info_matches(told))
      g_assert_cmpint(number_in(told, 1) * number_in(told, 2) * number_in(told, 3), ==,
                      number_in(sums, number_in(told, 4) + (margin > 0 ? 0 : 3)));
  }
}

/* Every move from the losing heap is told, and each answer is legal and leaves a losing heap. */
static void test_answers(void) {
  for (int heap = 6; heap <= 20; heap++) {
    g_autofree char *spec = g_strdup_printf("stones:heap=%d,take=1/3/4", heap);
    g_autoptr(Explanation) why = explain_last(spec, "1", NULL);
    g_autoptr(GMatchInfo) from = find("From (\\d+) every", why->text);
    g_assert_true(g_match_info_matches(from));
    int lost = number_in(from, 1), count = 0;
    g_autofree char *left = g_strdup_printf("stones:heap=%d,take=1/3/4", lost);
    g_autoptr(PlainSolver) plain = plain_solver_new();
    g_autoptr(GMatchInfo) pair = find("(\\d+).→.(\\d+)", why->text);
    g_autoptr(Position) start = fixture_position(left, "");
    for (; g_match_info_matches(pair); g_match_info_next(pair, NULL), count++) {
      g_autofree char *takes = g_strdup_printf("%d %d", lost - number_in(pair, 1),
                                               number_in(pair, 1) - number_in(pair, 2));
      g_autoptr(Position) end = fixture_position(left, takes);
      g_assert_cmpint(plain_solver_value(plain, end).winner, ==, WINNER_SECOND);
    }
    g_assert_cmpint(count, ==, position_count_moves(start));
  }
}

/* The moves that are told are legal, keep the result, and end in the threats that are named. */
static guint check_fork(PlainSolver *plain, const char *opening) {
  g_autoptr(Explanation) why = explain_last("tictactoe", opening, NULL);
  g_autoptr(GMatchInfo) told = find(
      "(?:Playing (..) instead.*)?after ([^.]+) comes (..)\\..*The threats: (..), (..)", why->text);
  if (!g_match_info_matches(told))
    return 0;
  g_auto(GStrv) parts = g_match_info_fetch_all(told);
  g_autofree char *start = g_strdup_printf("%.2s %s", opening, *parts[1] ? parts[1] : opening + 3);
  g_autofree char *moves = g_strjoin(" ", start, parts[2], parts[3], NULL);
  g_autoptr(Position) first = fixture_position("tictactoe", start);
  g_autoptr(Position) fork = fixture_position("tictactoe", moves);
  g_assert_cmpint(plain_solver_value(plain, first).winner, ==, WINNER_FIRST);
  g_assert_cmpint(plain_solver_value(plain, fork).winner, ==, WINNER_FIRST);
  g_autoptr(Position) again = position_after_pass(fork);
  for (int i = 4; i <= 5; i++) {
    g_autoptr(Position) end = position_after(again, fixture_move(again, parts[i]));
    g_assert_cmpint(position_outcome(end).winner, ==, WINNER_FIRST);
  }
  return 1;
}

static void test_forks(void) {
  g_autoptr(PlainSolver) plain = plain_solver_new();
  guint told = 0;
  for (int one = 0; one < 9; one++)
    for (int other = 0; other < 9; other++) {
      g_autofree char *opening =
          g_strdup_printf("%c%d %c%d", 'a' + one % 3, 1 + one / 3, 'a' + other % 3, 1 + other / 3);
      told += one == other ? 0 : check_fork(plain, opening);
    }
  g_assert_cmpuint(told, >=, 48);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/explanation/missed-win", test_missed_win_is_named_once);
  g_test_add_func("/why/model", test_model);
  g_test_add_func("/why/deciding-triples", test_deciding_triples);
  g_test_add_func("/why/unproved", test_unproved);
  g_test_add_func("/why/known-beforehand", test_known_beforehand);
  g_test_add_func("/why/hints", test_hints);
  add_test_for_solved_variants("/why/agreement", test_agreement);
  g_test_add_func("/why/known-positions", test_known_positions);
  g_test_add_func("/why/grounds/products", test_products);
  g_test_add_func("/why/grounds/answers", test_answers);
  g_test_add_func("/why/grounds/forks", test_forks);
  return g_test_run();
}
