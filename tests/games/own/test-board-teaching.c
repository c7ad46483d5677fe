/* What a class gets from a written game on a board: answers by symmetry, and a map of sizes. */
#include "analysis/hints.h"
#include "analysis/levels.h"
#include "analysis/pattern.h"
#include "analysis/sage/verification.h"
#include "catalog/catalog.h"
#include "support/fixtures.h"

#define DOMINOES " | move: .. -> dd turned"
#define UPRIGHT_AND_FLAT " | first: ./. -> x/x | second: .. -> oo"
#define MARKS " | first: . -> x | second: . -> o | lose: has xxx lined | lose: has ooo lined"

static const EngineLimits limits = {1, 64 << 20};

static Game *written(const char *rules) {
  g_autofree char *spec = g_strconcat("own:", rules, NULL);
  g_autoptr(GError) error = NULL;
  Game *game = catalog_game_new(spec, &error);
  g_assert_no_error(error);
  return game;
}

static void test_offers(void) {
  static const char *const cases[][2] = {
      {"board: 3 by 3" DOMINOES, "mirror -vertical -horizontal -diagonal -antidiagonal"},
      {"board: 4 by 3" DOMINOES, "mirror -vertical -horizontal"},
      {"board: 5 by 1" DOMINOES, "mirror"},
      {"board: .~~/.~~/..." DOMINOES, "-diagonal"},
      {"board: 3 by 3" UPRIGHT_AND_FLAT, "-diagonal -antidiagonal"},
      {"board: 4 by 3" UPRIGHT_AND_FLAT, ""},
      {"board: oo/../xx | first: ./x -> x/. | second: o/. -> ./o", "mirror -horizontal"},
      {"start: n = 5 | move: n -= 1", ""},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Game) game = written(cases[i][0]);
    g_autoptr(GString) names = g_string_new(NULL);
    for (const RuleOfThumb *rule = catalog_strategies(game); rule->name; rule++)
      if (rule->applies(game))
        g_string_append_printf(names, "%s%s", names->len ? " " : "", rule->name);
    g_string_replace(names, "mirror-", "-", 0);
    g_assert_cmpstr(names->str, ==, cases[i][1]);
  }
}

static void test_trials(void) {
  static const struct {
    const char *rules, *strategy;
    Player player;
    gboolean holds;
  } cases[] = {
      {"board: 4 by 4" DOMINOES, "mirror", PLAYER_SECOND, TRUE},
      {"board: 4 by 3" DOMINOES, "mirror", PLAYER_FIRST, TRUE},
      {"board: 4 by 3" DOMINOES, "mirror", PLAYER_SECOND, FALSE},
      {"board: 4 by 4" DOMINOES, "mirror-vertical", PLAYER_SECOND, FALSE},
      {"board: ..~../..~.." DOMINOES, "mirror-vertical", PLAYER_SECOND, TRUE},
      {"board: ../../~~/../.." DOMINOES, "mirror-horizontal", PLAYER_SECOND, TRUE},
      {"board: 4 by 3 | first: .. -> xx turned | second: .. -> oo turned", "mirror", PLAYER_FIRST,
       TRUE},
      {"board: .~~/.~~/~.." UPRIGHT_AND_FLAT, "mirror-diagonal", PLAYER_SECOND, TRUE},
      {"board: ~../.~~/.~~" UPRIGHT_AND_FLAT, "mirror-antidiagonal", PLAYER_SECOND, TRUE},
      {"board: 3 by 3 | stuck: draws" MARKS, "mirror", PLAYER_FIRST, TRUE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Game) game = written(cases[i].rules);
    g_autoptr(Line) line = line_new(game);
    g_autoptr(Engine) engine = catalog_engine_new(game, limits);
    g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
    g_autoptr(Strategy) strategy =
        strategy_new_named(catalog_strategies(game), game, cases[i].strategy, NULL);
    g_assert_nonnull(strategy);
    Trial trial = {line,
                   strategy,
                   cases[i].player,
                   .engine = engine,
                   .monitor = monitor,
                   .memory = limits.memory};
    g_autoptr(Verification) verification = verification_new(&trial, NULL);
    g_assert_cmpint(verification->verdict, ==, cases[i].holds ? VERDICT_HOLDS : VERDICT_FAILS);
  }
}

static void test_ranges(void) {
  static const char *const cases[][2] = {
      {"let: h = 26, w = 26 | board: w by h" DOMINOES, "w 1..5, h 1..5"},
      {"let: n = 3 | board: n by n" MARKS, "n 1..4"},
      {"let: n = 3, w = n - 2 | board: w by 3" DOMINOES, "n 3..10, w 1..3"},
      {"board: 3 by 3 | start: hand = 4 | move: . -> x, hand -= 1", ""},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Game) game = written(cases[i][0]);
    g_autoptr(GArray) axes = game->entry->map->list_axes(game);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint k = 0; k < axes->len; k++) {
      MapRange range = g_array_index(axes, MapAxis, k).range;
      g_string_append_printf(text, "%s%s %d..%d", k ? ", " : "", range.name, (int)range.from,
                             (int)range.to);
    }
    g_assert_cmpstr(text->str, ==, cases[i][1]);
  }
}

static void keep_labels(gpointer kept, guint64 first, const MapLabel *labels, guint count) {
  for (guint i = 0; i < count; i++)
    ((MapLabel *)kept)[first + i] = labels[i];
}

static void test_table(void) {
  g_autoptr(Game) game = written("let: w = 3, h = 3 | board: w by h" DOMINOES);
  const MapMethod *method = game->entry->map;
  const MapRange ranges[] = {{"h", 1, 4}, {"w", 1, 4}};
  MapLabel labels[16];
  g_autoptr(GArray) axes = method->list_axes(game);
  g_assert_true(lesson_suits_a_table(game, method, axes));
  MapRequest request = {ranges, 2, .take = keep_labels, .data = labels};
  g_assert_true(method->sweep(game, &request, limits, NULL, NULL));
  Lesson lesson = {game, method, game->entry->engine, ranges, 2, 2, labels, 16};
  static const char *const reasons[] = {[0] = "The game is over before the first move.",
                                        [3] = "After the move b1+c1 the opponent loses.",
                                        [5] = "For example, a2+b2 is beaten by a1+b1."};
  for (guint start = 0; start < G_N_ELEMENTS(reasons); start++) {
    Reason *reason = lesson_reason(&lesson, start, REASON_FULL, limits, NULL);
    if (reasons[start])
      assert_contains(reason->text, reasons[start]);
    reason_free(reason);
  }
  g_autoptr(Pattern) pattern = pattern_find_on(&lesson, FALSE, limits, NULL);
  g_assert_false(pattern->is_proved);
  assert_contains(pattern->text, "loses when w and h are both even");
  assert_contains(pattern->text, "seen up to h = 4, w = 4");
}

static void test_hints(void) {
  g_autoptr(Game) game = written("board: 9 by 1 | move: ?.? -> ~p~");
  g_autoptr(Engine) engine = catalog_engine_new(game, limits);
  g_autoptr(Position) start = position_new(game);
  g_autoptr(Hints) hints = hints_new(engine, game->entry->idea, start, NULL);
  assert_contains(hints->steps[1], "symmetric");
  assert_contains(hints->steps[2], "e1");
}

/* Hexapawn is the second player's. */
static void test_levels(void) {
  g_autoptr(Game) game =
      written("board: ooo/.../xxx | first: ./x -> x/. | first: ?o/x? -> ?x/.? mirrored | "
              "second: o/. -> ./o | second: ?o/x? -> ?./o? mirrored | win: has ~/x | win: has o/~");
  g_autoptr(Engine) engine = catalog_engine_new(game, limits);
  for (Level level = 0; level < LEVELS; level++) {
    g_autoptr(Opponent) first = level_opponent_new(level, 1);
    g_autoptr(Opponent) second = level_opponent_new(LEVEL_PERFECT, 1);
    g_autoptr(Position) position = position_new(game);
    while (!position_is_over(position)) {
      Opponent *mover = position->to_move == PLAYER_FIRST ? first : second;
      Move move = opponent_decide(mover, engine, position, NULL).move;
      g_assert_true(position_check_move(position, move, NULL));
      position_play(position, move);
    }
    g_assert_cmpint(position_outcome(position).winner, ==, WINNER_SECOND);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own/board-teaching/offers", test_offers);
  g_test_add_func("/own/board-teaching/trials", test_trials);
  g_test_add_func("/own/board-teaching/ranges", test_ranges);
  g_test_add_func("/own/board-teaching/table", test_table);
  g_test_add_func("/own/board-teaching/hints", test_hints);
  g_test_add_func("/own/board-teaching/levels", test_levels);
  return g_test_run();
}
