/* Boards with published values, and boards that are too large. */
#include "catalog/catalog.h"
#include "games/own/editing/finiteness.h"
#include "games/own/masks/turns.h"
#include "games/own/rules.h"
#include "support/fixtures.h"

enum { MIB = 1 << 20 };

#define SIZED "let: w = 8, h = 8\nboard: w by h\n"
#define DOMINEERING SIZED "first: ./. -> x/x\nsecond: .. -> oo\n"
#define CRAM SIZED "move: .. -> dd turned\n"
#define NOUGHTS                                                                                    \
  "first: . -> x\nsecond: . -> o\nfirst wins: has xxx lined\nsecond wins: has ooo lined\n"         \
  "stuck: draws\n"
#define PAWNS                                                                                      \
  "board: ooo/.../xxx\nfirst: ./x -> x/.\nfirst: o?/?x -> x?/?. mirrored\nsecond: o/. -> ./o\n"    \
  "second: o?/?x -> .?/?o mirrored\nfirst wins: has ~/x\nsecond wins: has o/~\n"
#define TOADS                                                                                      \
  "board: xx..oo\nfirst: x. -> .x\nfirst: xo. -> .ox\nsecond: .o -> o.\nsecond: .xo -> ox.\n"

static Game *written_game(const char *text) {
  g_autofree char *spec = own_spec(text);
  return fixture_game(spec);
}

static void test_arguments(void) {
  static const struct {
    const char *text;
    gboolean must_end;
    guint turns;
  } cases[] = {
      {DOMINEERING, TRUE, 0x0E},
      {CRAM, TRUE, 0xFE},
      {SIZED "move: .. -> dd\nmove: ./. -> d/d\n", TRUE, 0xFE},
      {"board: 3 by 3\n" NOUGHTS, TRUE, 0xFE},
      {PAWNS, TRUE, 0x02},
      {TOADS, TRUE, 0x04},
      {"board: xo/ox\nfirst: xo -> .x turned\nsecond: ox -> .o turned\n", TRUE, 0xFE},
      {"board: .../.../..x\nmove: .?\?/??x -> x?\?/??.\nmove: .?/?\?/?x -> x?/?\?/?.\n", TRUE,
       0x10},
      {"board: x...o\nfirst: x. -> .x mirrored\nsecond: .o -> o.\n", TRUE, 0x04},
      {"board: x..\nmove: x. -> .x mirrored\n", FALSE, 0x0E},
      {"board: x..\nmove: ? -> x\n", FALSE, 0x0E},
      /* The ending between the two tells them apart. */
      {"board: 3 by 1\nmove: . -> x\nwin: has x.\nlose: has x\nwin: has .x\n", TRUE, 0x04},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Game) game = written_game(cases[i].text);
    g_autoptr(Position) start = position_new(game);
    const Rulebook *book = own_rulebook(game);
    Tiles tiles = tiles_of(book, own_state(start));
    g_test_message("%s", cases[i].text);
    g_assert_cmpint(own_play_must_end(book, own_values(game)), ==, cases[i].must_end);
    g_assert_cmphex(turns_of_rules(book, tiles.width, tiles.height), ==, cases[i].turns);
  }
}

static void test_census(void) {
  g_autoptr(Game) game = written_game("board: 3 by 3\n" NOUGHTS);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Census) census = catalog_census(game, (gsize)64 * MIB, monitor);
  g_assert_cmpuint(mpz_get_ui(census_count(census, COUNT_POSITIONS)), ==, 5478);
  g_assert_cmpuint(mpz_get_ui(census_count(census, COUNT_CLASSES)), ==, 765);
  g_assert_cmpuint(mpz_get_ui(census_count(census, COUNT_GAMES)), ==, 255168);
}

static void keep_labels(gpointer labels, guint64 first, const MapLabel *more, guint count) {
  g_assert_cmpuint(first, ==, ((GArray *)labels)->len);
  g_array_append_vals(labels, more, count);
}

static GArray *sweep(const char *text, MapRange widths, MapRange heights, QuestionKind question) {
  g_autoptr(Game) game = written_game(text);
  g_autoptr(GError) error = NULL;
  GArray *labels = g_array_new(FALSE, FALSE, sizeof(MapLabel));
  MapRequest request = {(MapRange[]){widths, heights}, 2, {question}, TRUE, keep_labels, labels};
  game->entry->map->sweep(game, &request, (EngineLimits){2, (gsize)64 * MIB}, NULL, &error);
  g_assert_no_error(error);
  return labels;
}

/* Breuker, Uiterwijk and van den Herik: whether the player who lays dominoes upright wins. */
static void test_domineering(void) {
  static const char winners[] = "211111"
                                "211121"
                                "211111"
                                "222121"
                                "212121"
                                "212121";
  g_autoptr(GArray) labels =
      sweep(DOMINEERING, (MapRange){"w", 1, 6}, (MapRange){"h", 1, 6}, QUESTION_WINS);
  GString *found = g_string_new(NULL);
  for (guint i = 0; i < labels->len; i++)
    g_string_append_c(found, (char)('0' + g_array_index(labels, MapLabel, i).winner));
  g_autofree char *text = g_string_free(found, FALSE);
  g_assert_cmpstr(text, ==, winners);
}

/* Lemoine and Viennot. */
static void test_cram(void) {
  static const int values[] = {0, 1, 1, 4, 1, 3, 1};
  g_autoptr(GArray) strips =
      sweep(CRAM, (MapRange){"w", 3, 9}, (MapRange){"h", 3, 3}, QUESTION_WINS);
  for (guint i = 0; i < G_N_ELEMENTS(values); i++)
    g_assert_cmpint(g_array_index(strips, MapLabel, i).grundy, ==, values[i]);
  g_autoptr(GArray) wide = sweep(CRAM, (MapRange){"w", 4, 5}, (MapRange){"h", 5, 5}, QUESTION_WINS);
  g_assert_cmpint(g_array_index(wide, MapLabel, 0).grundy, ==, 2);
  g_assert_cmpint(g_array_index(wide, MapLabel, 1).grundy, ==, 0);
}

static Result solve_start(const char *text, Scope scope, gsize memory) {
  g_autoptr(Game) game = written_game(text);
  g_autoptr(Position) start = position_new(game);
  g_autoptr(Engine) engine = catalog_engine_new(game, (EngineLimits){1, memory});
  return engine_value(engine, start, scope, NULL);
}

static void test_shortcuts(void) {
  g_assert_cmpint(solve_start(CRAM, SCOPE_WINNER, MIB).winner, ==, WINNER_SECOND);
  /* One player can always move, anywhere, so no part stands for itself. */
  const char *anywhere = "board: .z.z..\nfirst: . -> d\nsecond: ? -> q\nsecond: qq -> dd\n";
  g_assert_cmpint(solve_start(anywhere, SCOPE_WINNER, MIB).winner, ==, WINNER_SECOND);
  Result quick = solve_start("board: 8 by 8\n" NOUGHTS, SCOPE_VALUE, (gsize)16 * MIB);
  g_assert_true(result_equal(quick, result_from_winner(WINNER_FIRST, 5)));
}

/* The pieces count in base two, so the one line of play is longer than a search may follow. */
static void test_long_play(void) {
  g_autoptr(GString) text = g_string_new("board: ..........\n");
  for (int carried = 0; carried < 10; carried++)
    g_string_append_printf(text, "move: ~%.*s. -> ~%.*sx\n", carried, "xxxxxxxxx", carried,
                           ".........");
  Result result = solve_start(text->str, SCOPE_VALUE, (gsize)16 * MIB);
  g_assert_true(result_equal(result, result_from_winner(WINNER_FIRST, 1023)));
}

static void test_too_little_memory(void) {
  g_assert_cmpint(solve_start(DOMINEERING, SCOPE_WINNER, 1 << 12).winner, ==, WINNER_UNKNOWN);
  g_assert_cmpint(solve_start("board: 26 by 26\nmove: .. -> dd turned\n", SCOPE_WINNER, MIB).winner,
                  ==, WINNER_UNKNOWN);
}

static gpointer stop_after_two(gpointer monitor) {
  while (monitor_progress(monitor).done < 2)
    g_usleep(1000);
  monitor_stop(monitor);
  return NULL;
}

/* The hopeless board comes first, and there is one thread and no time limit. */
static void test_fair_shares(void) {
  g_autoptr(Game) game = written_game("let: n = 1\nboard: max(8 - 6 * n, n) by max(8 - 6 * n, n)\n"
                                      "first: ./. -> x/x\nsecond: .. -> oo\nstuck: wins\n");
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(MapLabel));
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  MapRequest request = {&(MapRange){"n", 0, 2}, 1, {QUESTION_NONE}, FALSE, keep_labels, labels};
  GThread *stopper = g_thread_new("stopper", stop_after_two, monitor);
  g_assert_true(
      game->entry->map->sweep(game, &request, (EngineLimits){1, (gsize)256 * MIB}, monitor, NULL));
  g_thread_join(stopper);
  g_assert_cmpuint(labels->len, ==, 3);
  g_assert_cmpint(g_array_index(labels, MapLabel, 0).winner, ==, WINNER_UNKNOWN);
  g_assert_cmpint(g_array_index(labels, MapLabel, 1).winner, ==, WINNER_SECOND);
  g_assert_cmpint(g_array_index(labels, MapLabel, 2).remoteness, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own/board-search/arguments", test_arguments);
  g_test_add_func("/own/board-search/census", test_census);
  g_test_add_func("/own/board-search/domineering", test_domineering);
  g_test_add_func("/own/board-search/cram", test_cram);
  g_test_add_func("/own/board-search/shortcuts", test_shortcuts);
  g_test_add_func("/own/board-search/long-play", test_long_play);
  g_test_add_func("/own/board-search/too-little-memory", test_too_little_memory);
  g_test_add_func("/own/board-search/fair-shares", test_fair_shares);
  return g_test_run();
}
