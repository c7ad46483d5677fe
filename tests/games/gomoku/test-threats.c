/* Five in a row as a person is told it: threats, "Why?", hints and the computer's play. */
#include "analysis/explanation.h"
#include "analysis/hints.h"
#include "analysis/levels.h"
#include "catalog/catalog.h"
#include "games/gomoku/entry.h"
#include "games/gomoku/threats.h"
#include "support/fixtures.h"

static const EngineLimits limits = {1, 16 << 20};

static char *list_threats(const char *spec, const char *moves) {
  static const char *const kinds[THREAT_KINDS] = {"three", "four", "open four"};
  g_autoptr(Position) position = fixture_position(spec, moves);
  g_autoptr(GArray) threats = gomoku_threats(position);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < threats->len; i++) {
    Threat threat = g_array_index(threats, Threat, i);
    g_autofree char *from = gomoku_cell_name(threat.stones.from);
    g_autofree char *to = gomoku_cell_name(threat.stones.to);
    g_string_append_printf(text, "%s%s %s %s", i ? ", " : "", kinds[threat.kind], from, to);
  }
  return g_string_free(text, FALSE);
}

static void test_threats(void) {
  static const char *const cases[][3] = {
      {"gomoku", "h8 a15 i8 o15 j8", "three h8 j8"},
      {"gomoku", "h8 a15 i9 o15 k11", "three h8 k11"},
      {"gomoku", "h8 g8 i8 o15 j8", ""},
      {"gomoku", "h8 f8 i8 l8 j8", ""},
      {"gomoku", "a1 a15 b1 o15 c1", ""},
      {"gomoku:size=unbounded", "a1 a15 b1 o15 c1", "three a1 c1"},
      {"gomoku", "h8 g8 i8 o15 j8 a15 k8", "four h8 k8"},
      {"gomoku", "h8 a1 h9 o15 h11 a15 h12", "four h8 h12"},
      {"gomoku", "h8 a1 i7 o15 j6 a15 k5", "open four h8 k5"},
      {"gomoku", "h8 g8 i8 o15 j8 a15 k8 a1 m8", "four h8 m8"},
      {"gomoku:rule=exact", "h8 g8 i8 o15 j8 a15 k8 a1 m8", ""},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *found = list_threats(cases[i][0], cases[i][1]);
    g_assert_cmpstr(found, ==, cases[i][2]);
  }
}

static void test_ideas(void) {
  static const char *const cases[][2] = {
      {"h8 a1 i8 o15 j8 a15 k8", "open four"},
      {"h8 a1 i8 o15 j9 a15 j10 o1 j8", "double three"},
      {"h8 g8 i8 a1 j8 o15 k9 a15 k10 o1 k8", "four-three"},
      {"h8 g8 i8 a1 j8 o15 k8 l8", "forced block"},
      {"h8 g8 i8 a1 j8 o15 k8 a15", "misses a forced block"},
      {"h8 h9 i8 i9 j8 a1", "leaves an open three unanswered"},
      {"h8 h9 i8 i9 j8 k8", "blocks an open three"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Line) line = fixture_line("gomoku", cases[i][0]);
    g_autoptr(Line) before = line_prefix(line, line->moves->len - 1);
    const Idea *idea = gomoku_idea(before->end, line_last_move(line), RESULT_UNKNOWN);
    g_assert_nonnull(idea);
    assert_contains(idea->of_move, cases[i][1]);
  }
}

static Explanation *explain_last(const char *moves, Monitor *monitor) {
  g_autoptr(Line) line = fixture_line("gomoku", moves);
  g_autoptr(Line) before = line_prefix(line, line->moves->len - 1);
  g_autoptr(Engine) engine = catalog_engine_new(line->game, limits);
  return explain_move(engine, gomoku_idea, before->end, line_last_move(line), NULL, monitor);
}

static void test_proved_explanation(void) {
  g_autoptr(Explanation) why = explain_last("h8 a1 i8 o15 j9 a15 j10 o1 j8", NULL);
  g_assert_cmpstr(why->question, ==, "Why does j8 win?");
  assert_contains(why->text, "double three");
  assert_contains(why->text, "the open three from h8 to j8");
  assert_contains(why->text, "the open three from j8 to j10");
}

static void test_honest_explanation(void) {
  g_autoptr(Monitor) stopped = monitor_new(NULL, NO_TIME_LIMIT);
  monitor_stop(stopped);
  g_autoptr(Explanation) why = explain_last("h8 h9", stopped);
  g_assert_cmpstr(why->text, ==,
                  "The result after h9 is not proved. "
                  "A short search finds no forced win for either player.");
}

static Move decide(Level level, const Position *position) {
  g_autoptr(Engine) engine = catalog_engine_new(position->game, limits);
  g_autoptr(Opponent) opponent = level_opponent_new(level, 1);
  Move move = opponent_decide(opponent, engine, position, NULL).move;
  g_assert_true(position_check_move(position, move, NULL));
  return move;
}

static void test_levels(gconstpointer spec) {
  g_autoptr(Position) winning = fixture_position(spec, "h8 g8 i8 a1 j8 o15 k8 a15");
  g_autoptr(Position) threatened = fixture_position(spec, "h8 g8 i8 a1 j8 o15 k8");
  g_autoptr(Position) empty = fixture_position(spec, "");
  for (Level level = 0; level < LEVELS; level++)
    g_assert_cmpint(decide(level, winning), ==, fixture_move(winning, "l8"));
  g_assert_cmpint(decide(LEVEL_AMATEUR, threatened), ==, fixture_move(threatened, "l8"));
  decide(LEVEL_BEGINNER, empty);
}

static void test_hint(void) {
  g_autoptr(Position) position = fixture_position("gomoku", "h8 g8 i8 a1 j8 o15 k8 a15");
  g_autoptr(Engine) engine = catalog_engine_new(position->game, limits);
  g_autoptr(Hints) hints = hints_new(engine, gomoku_idea, position, NULL);
  g_assert_cmpstr(hints->steps[1], ==, "You can make five in a row.");
  g_assert_cmpstr(hints->steps[2], ==, "Play l8.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/threats/found", test_threats);
  g_test_add_func("/threats/ideas", test_ideas);
  g_test_add_func("/threats/why/proved", test_proved_explanation);
  g_test_add_func("/threats/why/unknown", test_honest_explanation);
  g_test_add_data_func("/threats/levels/bounded", "gomoku", test_levels);
  g_test_add_data_func("/threats/levels/unbounded", "gomoku:size=unbounded", test_levels);
  g_test_add_func("/threats/hint", test_hint);
  return g_test_run();
}
