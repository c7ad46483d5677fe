/* Games whose values are in print, and Stones against the same games written out. */
#include "catalog/catalog.h"
#include "games/own/rules.h"
#include "support/fixtures.h"

#define WYTHOFF                                                                                    \
  "start: x = 0, y = 0\nmove: x -= k for k in 1..x\nmove: y -= k for k in 1..y\n"                  \
  "move: x -= k, y -= k for k in 1..min(x, y)\n"
#define ONE_HEAP "let: n = 0\nheaps: n\n"

static const EngineLimits limits = {1, 1 << 26};

static Game *written_game(const char *text) {
  g_autofree char *spec = own_spec(text);
  return fixture_game(spec);
}

static void keep_labels(gpointer labels, guint64 first, const MapLabel *more, guint count) {
  g_array_append_vals(labels, more, count);
}

static GArray *sweep(const char *text, const MapRange *ranges, guint count, MapQuestion question) {
  g_autoptr(Game) game = written_game(text);
  g_autoptr(GError) error = NULL;
  GArray *labels = g_array_new(FALSE, FALSE, sizeof(MapLabel));
  MapRequest request = {ranges,      count, question, question.kind == QUESTION_NONE,
                        keep_labels, labels};
  game->entry->map->sweep(game, &request, limits, NULL, &error);
  g_assert_no_error(error);
  return labels;
}

/* Without a question, the Grundy values; with one, the starts that answer it. */
static void assert_list(const char *text, MapRange range, MapQuestion question,
                        const char *expected) {
  g_autoptr(GArray) labels = sweep(text, &range, 1, question);
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < labels->len; i++) {
    MapLabel label = g_array_index(labels, MapLabel, i);
    if (question.kind == QUESTION_NONE || (label.answer == ANSWER_YES && !label.is_over))
      g_string_append_printf(list, "%s%d", list->len ? " " : "",
                             question.kind == QUESTION_NONE ? label.grundy : (int)(range.from + i));
  }
  g_assert_cmpstr(list->str, ==, expected);
}

static void assert_losing_just_if(const char *text, const MapRange *ranges, guint count,
                                  const char *claim) {
  g_autoptr(GArray) labels = sweep(text, ranges, count, (MapQuestion){QUESTION_CLAIM, 0, claim});
  g_assert_cmpuint(labels->len, >, 0);
  for (guint i = 0; i < labels->len; i++) {
    MapLabel label = g_array_index(labels, MapLabel, i);
    if (label.answer != ANSWER_YES && !label.is_over)
      g_error("“%s” fails at start %u of\n%s", claim, i, text);
  }
}

/* The sequences are those of the OEIS. */
static void test_sequences(void) {
  MapQuestion values = {QUESTION_NONE}, loses = {QUESTION_LOSES};
  /* Kayles, A002186, which has the period 12 from 71 on. */
  const char *kayles = ONE_HEAP "move: h -> i, h - i - k for k in 1..2 for i in 0..h\n";
  assert_list(kayles, (MapRange){"n", 0, 15}, values, "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7");
  assert_list(kayles, (MapRange){"n", 1200, 1211}, values, "4 1 2 8 1 4 7 2 1 8 2 7");
  /* Grundy's game, A002188 and A036685. */
  const char *grundy = ONE_HEAP "move: h -> i, h - i for i in 1..h - 1 if 2 * i != h\n";
  assert_list(grundy, (MapRange){"n", 0, 20}, values, "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0");
  assert_list(grundy, (MapRange){"n", 0, 300}, loses,
              "0 1 2 4 7 10 20 23 26 50 53 270 273 276 282 285 288");
  /* Subtract a square, A030193. */
  assert_list("start: n = 0\nmove: n -= k^2 for k in 1..isqrt(n)\n", (MapRange){"n", 0, 70}, loses,
              "0 2 5 7 10 12 15 17 20 22 34 39 44 52 57 62 65 67");
}

static void test_theorems(void) {
  const MapRange two[] = {{"x", 0, 90}, {"y", 0, 90}}, positive[] = {{"x", 1, 40}, {"y", 1, 40}};
  const MapRange three[] = {{"x", 0, 12}, {"y", 0, 12}, {"z", 0, 12}};
  /* Wythoff: the smaller number is the difference times the golden ratio, rounded down. */
  assert_losing_just_if(WYTHOFF, two, 2, "min(x, y) = (abs(x - y) + isqrt(5 * (x - y)^2)) / 2");
  /* Bouton: Nim, and its misère form. */
  const char *nim = "let: x = 0, y = 0, z = 0\nheaps: x, y, z\nmove: h -> k for k in 0..h - 1\n";
  g_autofree char *misere = g_strconcat(nim, "stuck: wins\n", NULL);
  assert_losing_just_if(nim, three, 3, "xor(xor(x, y), z) = 0");
  assert_losing_just_if(misere, three, 3, "xor(xor(x, y), z) = (max(x, y, z) <= 1)");
  /* Cole and Davie: the game of Euclid is lost while the ratio is below the golden one. */
  assert_losing_just_if("start: x = 1, y = 1\nmove: x -= k * y for k in 1..x / y\n"
                        "move: y -= k * x for k in 1..y / x\nwin: x * y = 0\n",
                        positive, 2, "x != y and max(x, y)^2 < x * y + min(x, y)^2");
  /* Whinihan: Fibonacci Nim is lost at the Fibonacci numbers. */
  assert_list("start: n = 2, most = n - 1\nmove: n -= k, most = 2 * k for k in 1..most\n",
              (MapRange){"n", 2, 100}, (MapQuestion){QUESTION_LOSES}, "2 3 5 8 13 21 34 55 89");
}

static Solution *solve(const Game *game) {
  g_autoptr(Engine) engine = catalog_engine_new(game, limits);
  g_autoptr(Position) position = position_new(game);
  return engine_solve(engine, position, SCOPE_ALL, NULL);
}

/* The two games list their moves differently, so each result of one is sought in the other. */
static void assert_moves_within(const Solution *some, const Solution *all) {
  for (guint i = 0; i < some->moves->len; i++) {
    gboolean is_found = FALSE;
    for (guint k = 0; k < all->moves->len; k++)
      is_found |= result_equal(solution_move(some, i)->result, solution_move(all, k)->result);
    g_assert_true(is_found);
  }
}

static void test_stones(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int round = 0; round < 90; round++) {
    int count = 1 + round % 3;
    g_autoptr(GString) heaps = g_string_new(NULL), takes = g_string_new(NULL);
    for (int i = 0; i < count; i++)
      g_string_append_printf(heaps, "%s%d", i ? "/" : "",
                             g_rand_int_range(rand, 1, count == 1 ? 150 : 9));
    for (int i = g_rand_int_range(rand, 0, 4), take = 0; i > 0; i--) {
      take += g_rand_int_range(rand, 1, 4);
      g_string_append_printf(takes, "%s%d", takes->len ? "/" : "", take);
    }
    gboolean is_misere = g_rand_boolean(rand);
    g_autofree char *spec =
        g_strdup_printf("stones:heap=%s,take=%s,last=%s", heaps->str,
                        takes->len ? takes->str : "any", is_misere ? "loses" : "wins");
    g_autofree char *range = takes->len ? g_strdup_printf("{%s}", takes->str) : g_strdup("1..h");
    g_autofree char *text = g_strdup_printf("heaps: %s\nmove: h -> h - k for k in %s\nstuck: %s\n",
                                            heaps->str, range, is_misere ? "wins" : "loses");
    g_test_message("%s", spec);
    g_autoptr(Game) stones = fixture_game(spec),
                    written = written_game(g_strdelimit(text, "/", ','));
    g_autoptr(Solution) first = solve(stones), second = solve(written);
    g_assert_true(result_is_known(first->result));
    g_assert_true(result_equal(first->result, second->result));
    assert_moves_within(first, second);
    assert_moves_within(second, first);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own/known/sequences", test_sequences);
  g_test_add_func("/own/known/theorems", test_theorems);
  g_test_add_func("/own/known/stones", test_stones);
  return g_test_run();
}
