/* Games too large to list: positions without end, huge loops, and long tables of heaps. */
#include "catalog/catalog.h"
#include "games/own/engine/horizon.h"
#include "games/own/engine/solver.h"
#include "games/own/rules.h"
#include "plain-own.h"
#include "support/fixtures.h"

enum { MIB = 1 << 20, WALL = 40 };

static Game *written_game(const char *text) {
  g_autofree char *spec = own_spec(text);
  return fixture_game(spec);
}

static void keep_labels(gpointer labels, guint64 first, const MapLabel *more, guint count) {
  g_array_append_vals(labels, more, count);
}

static GArray *sweep(const char *text, MapRange range, QuestionKind kind, gsize memory,
                     Monitor *monitor) {
  g_autoptr(Game) game = written_game(text);
  g_autoptr(GError) error = NULL;
  GArray *labels = g_array_new(FALSE, FALSE, sizeof(MapLabel));
  MapRequest request = {&range, 1, {kind}, kind == QUESTION_LOSES, keep_labels, labels};
  game->entry->map->sweep(game, &request, (EngineLimits){1, memory}, monitor, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(labels->len, ==, range.to - range.from + 1);
  return labels;
}

/* The plain value of a start if `winner` wins wherever the numbers pass a wall. */
static GArray *value_with_wall(const char *text, const char *winner, MapRange range) {
  g_autofree char *walled = g_strdup_printf("%s%s wins: a + b > %d\n", text, winner, WALL);
  g_autoptr(Game) game = written_game(walled);
  g_autoptr(PlainGame) plain = plain_game_new(own_rulebook(game));
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(PlainNode));
  for (gint64 at = range.from; at <= range.to; at++)
    plain_game_add_start(plain, &range, 1, &at);
  plain_game_label(plain, PLAIN_DRAW);
  for (gint64 at = range.from; at <= range.to; at++)
    g_array_append_vals(nodes, plain_game_add_start(plain, &range, 1, &at), 1);
  return nodes;
}

static char *random_endless_rules(GRand *rand) {
  static const char *const moves[] = {
      "a += %d",          "b += %d", "a -= %d", "a -= %d, b += 1", "a += k for k in 1..%d",
      "a = b, b = a + %d"};
  static const char *const endings[] = {"win: a + b = %d", "win: a = %d", "lose: a + 2 * b = %d",
                                        "win: (a + b) % 19 = %d", "draw: a = %d"};
  GString *text = g_string_new("start: a = 1, b = 1\nmove: a += 2\n");
  for (int i = 0; i < 4; i++) {
    g_autofree char *number =
        g_strdup_printf("%d", g_rand_int_range(rand, i < 2 ? 1 : 6, i < 2 ? 4 : 16));
    g_string_append_printf(text, i < 2 ? "move: %s\n" : "%s\n",
                           i < 2 ? moves[g_rand_int_range(rand, 0, G_N_ELEMENTS(moves))]
                                 : endings[g_rand_int_range(rand, 0, G_N_ELEMENTS(endings))]);
    g_string_replace(text, "%d", number, 0);
  }
  return g_string_free(text, FALSE);
}

/* The true value lies between those with a wall that favours one player or the other. */
static void test_endless(void) {
  const MapRange range = {"a", 0, 15};
  guint proved = 0, unknown = 0;
  for (guint seed = 0; seed < 30; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autofree char *text = random_endless_rules(rand);
    g_test_message("%s", text);
    g_autoptr(GArray) labels = sweep(text, range, QUESTION_NONE, MIB / 2, NULL);
    g_autoptr(GArray) bests = value_with_wall(text, "first", range);
    g_autoptr(GArray) worsts = value_with_wall(text, "second", range);
    for (guint i = 0; i < labels->len; i++) {
      MapLabel label = g_array_index(labels, MapLabel, i);
      PlainNode best = g_array_index(bests, PlainNode, i),
                worst = g_array_index(worsts, PlainNode, i);
      g_assert_true(label.winner != WINNER_FIRST || best.fate == PLAIN_WIN);
      g_assert_true(label.winner != WINNER_SECOND || worst.fate == PLAIN_LOSS);
      g_assert_true(label.winner != WINNER_DRAW ||
                    (best.fate != PLAIN_LOSS && worst.fate != PLAIN_WIN));
      unknown += label.winner == WINNER_UNKNOWN;
      if (best.fate != worst.fate || best.fate == PLAIN_DRAW || best.remoteness != worst.remoteness)
        continue;
      proved += best.remoteness > 0;
      g_assert_cmpint(label.winner, ==, best.fate == PLAIN_WIN ? WINNER_FIRST : WINNER_SECOND);
      g_assert_cmpint(label.remoteness, ==, best.remoteness);
    }
  }
  g_assert_cmpuint(proved, >, 50);
  g_assert_cmpuint(unknown, >, 50);
}

static void test_horizon(void) {
  static const struct {
    const char *text;
    gboolean is_endless;
  } games[] = {
      {"start: a = 1\nmove: a += 1\nwin: a = 100\n", TRUE},
      {"start: a = 1\nmove: a = 3 * a + 1 if a % 2 = 1\nmove: a /= 2 if a % 2 = 0\n", TRUE},
      {"heaps: 3\nmove: h -> h, 1\n", TRUE},
      {"start: a = 1, b = 1\nmove: a += 1\nmove: b *= 2\nwin: a + b >= 10^15\n", FALSE},
      {"start: a = 1\nmove: a += 1 if a < 10^9\n", FALSE},
      {"start: a = 1\nmove: a = (a + 1) % 10^9\n", FALSE},
      {"start: a = 100, b = 0\nmove: a -= 1, b += 2\n", FALSE},
      {"heaps: 30\nmove: h -> i, h - i for i in 1..h - 1\n", FALSE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autoptr(Game) game = written_game(games[i].text);
    g_autoptr(Position) position = position_new(game);
    Mover mover;
    mover_init(&mover, own_rulebook(game), own_values(game));
    g_test_message("%s", games[i].text);
    g_assert_cmpint(seems_endless(&mover, own_state(position), PLAYER_FIRST), ==,
                    games[i].is_endless);
  }
}

/* To fill the memory would take a million positions, and many times that in steps. */
static void test_gives_up(void) {
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(GArray) labels = sweep("heaps: 3\nlet: n = 0\nmove: h -> h + 1\n",
                                   (MapRange){"n", 0, 0}, QUESTION_NONE, (gsize)128 * MIB, monitor);
  g_assert_cmpint(g_array_index(labels, MapLabel, 0).winner, ==, WINNER_UNKNOWN);
  g_assert_cmpuint(monitor_progress(monitor).visited, <, 2000000);
}

typedef struct {
  Monitor *monitor;
  guint64 work;
  gint is_done;
} Stopper;

static gpointer stop_after_work(gpointer data) {
  Stopper *stopper = data;
  while (!g_atomic_int_get(&stopper->is_done) &&
         monitor_progress(stopper->monitor).visited < stopper->work)
    g_usleep(200);
  monitor_stop(stopper->monitor);
  return NULL;
}

/* Presses Stop after so much work, in a sweep that would take hours. */
static GArray *sweep_until(const char *text, MapRange range, guint64 work) {
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  Stopper stopper = {monitor, work};
  GThread *thread = g_thread_new("stop", stop_after_work, &stopper);
  GArray *labels = sweep(text, range, QUESTION_NONE, (gsize)256 * MIB, monitor);
  g_assert_true(monitor_stopped(monitor));
  g_atomic_int_set(&stopper.is_done, TRUE);
  g_thread_join(thread);
  return labels;
}

static void test_stop_in_loop(void) {
  static const char *const texts[] = {
      "start: a = 1\nmove: a -= 1 for k in 1..4000000 if k * k % 4 = 2 or k = 4000000\n",
      "start: a = 1\nmove: a -= k for k in 1..min(a - 1, 900000)\n",
      "let: a = 1\nheaps: a\nmove: h -> k * k % h for k in 1..900000\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GArray) labels = sweep_until(texts[i], (MapRange){"a", 3000000, 3002000}, 50000);
    g_assert_cmpint(g_array_index(labels, MapLabel, 0).winner, ==, WINNER_UNKNOWN);
  }
}

static gboolean stop_at_first(gpointer monitor, State next, const MoveRun *run, gint64 t) {
  monitor_stop(monitor);
  return TRUE;
}

/* Both among moves that are legal and among tries that give none. */
static void test_stop_is_prompt(void) {
  static const char *const conditions[] = {"k > 0", "k * k < 2"};
  for (gsize i = 0; i < G_N_ELEMENTS(conditions); i++) {
    g_autofree char *text =
        g_strdup_printf("start: a = 1\nmove: a += k for k in 1..900000 if %s\n", conditions[i]);
    g_autoptr(Game) game = written_game(text);
    g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
    Trouble trouble = TROUBLE_NONE;
    Mover mover;
    mover_init(&mover, own_rulebook(game), own_values(game));
    mover.monitor = monitor;
    g_assert_false(mover_visit_moves(&mover, (State){(gint64[]){1}, 1}, PLAYER_FIRST, stop_at_first,
                                     monitor, &trouble));
    g_assert_cmpuint(monitor_progress(monitor).visited, <, 20000);
  }
}

/* The graph has proved the first start; then a stopped sweep of a box must not take that away. */
static void test_stop_keeps_proofs(void) {
  g_autoptr(Game) game = written_game("start: a = 6\nmove: a += 1\nmove: a *= 2\nwin: a = 7\n");
  g_autoptr(Solver) solver =
      solver_new(own_rulebook(game), own_values(game), FALSE, (gsize)64 * MIB);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  State state = {(gint64[]){6}, 1};
  solver_begin(solver, NEED_VALUE, NULL);
  solver_want(solver, state, PLAYER_FIRST);
  g_assert_true(solver_work(solver, EFFORT_BRIEF, NULL));
  monitor_stop(monitor);
  solver_begin(solver, NEED_VALUE, monitor);
  solver_expect(solver, &(Hull){{1}, {100}});
  g_assert_cmpuint(solver_label(solver, state, PLAYER_FIRST).win.most, ==, 1);
}

static void test_memory_in_loop(void) {
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(GArray) labels =
      sweep("let: n = 1\nstart: a = n\nheaps: 1\nmove: a += k for k in 1..900000\n",
            (MapRange){"n", 1, 1}, QUESTION_NONE, MIB, monitor);
  g_assert_cmpint(g_array_index(labels, MapLabel, 0).winner, ==, WINNER_UNKNOWN);
  g_assert_cmpuint(monitor_progress(monitor).visited, <, 90000);
}

/* Positions are numbered as they are filed, and here they have ever more heaps. */
static void test_memory_of_census(void) {
  g_autoptr(Game) game = written_game("heaps: 3\nmove: h -> h + 1\nmove: h -> h, 1\n");
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Census) census = catalog_census(game, MIB, monitor);
  g_assert_false(census_is_complete(census));
  g_assert_cmpint(own_move(game, (State){(gint64[]){G_MAXINT64}, 1}), <, 2000);
}

/* Each bit of `takes` is a number of stones to take before a split; after none, into unequal parts.
 */
static void check_splitting(guint takes, gboolean may_leave_none) {
  enum { LARGEST = 2200 };
  g_autoptr(GString) text = g_string_new("let: n = 0\nheaps: n\n");
  for (guint taken = 0; taken < 5; taken++)
    if (takes >> taken & 1)
      g_string_append_printf(text, "move: h -> i, h - %u - i for i in %d..h - %u%s\n", taken,
                             !(taken && may_leave_none), taken + 1, taken ? "" : " if 2 * i != h");
  g_autoptr(GArray) labels =
      sweep(text->str, (MapRange){"n", 0, LARGEST}, QUESTION_LOSES, (gsize)64 * MIB, NULL);
  g_autofree int *values = g_new0(int, LARGEST + 1), *seen = g_new0(int, (gsize)8 * LARGEST);
  for (int heap = 1; heap <= LARGEST; heap++) {
    for (int taken = 0; taken < 5; taken++)
      for (int i = !(taken && may_leave_none);
           takes >> taken & 1 && 2 * i <= heap - taken && i < heap - taken; i++)
        if (taken || 2 * i != heap)
          seen[values[i] ^ values[heap - taken - i]] = heap;
    while (seen[values[heap]] == heap)
      values[heap]++;
    g_assert_cmpint(g_array_index(labels, MapLabel, heap).grundy, ==, values[heap]);
  }
}

static void test_long_tables(void) {
  for (guint takes = 1; takes < 32; takes++)
    check_splitting(takes, takes % 3 == 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own/limits/endless", test_endless);
  g_test_add_func("/own/limits/horizon", test_horizon);
  g_test_add_func("/own/limits/gives-up", test_gives_up);
  g_test_add_func("/own/limits/stop-in-loop", test_stop_in_loop);
  g_test_add_func("/own/limits/stop-is-prompt", test_stop_is_prompt);
  g_test_add_func("/own/limits/stop-keeps-proofs", test_stop_keeps_proofs);
  g_test_add_func("/own/limits/memory-in-loop", test_memory_in_loop);
  g_test_add_func("/own/limits/memory-of-census", test_memory_of_census);
  g_test_add_func("/own/limits/long-tables", test_long_tables);
  return g_test_run();
}
