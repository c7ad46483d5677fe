/* Games that people write: `table --find loses` against a plain loop for the one game. */
#include <glib/gstdio.h>
#include <stdlib.h>

#include "bench.h"

enum { RUNS = 5, QUEEN_MOST = 1000, GOAL = 4000, LARGEST_HEAP = 50000 };

/* A score ranks a position for whoever moves to it, with the moves left, as `table` finds them:
 * LOST is the end of the game, a loss is negative, and a longer game is nearer to zero. */
enum { LOST = -(1 << 30) };

static int score_before(int least) {
  return least < 0 ? -(least + 1) : -(least - 1);
}

static guint count_wythoff(void) {
  const gsize side = QUEEN_MOST + 1;
  g_autofree int *scores = g_new0(int, side *side);
  guint losing = 0;
  for (gsize x = 0; x < side; x++)
    for (gsize y = 0; y < side; y++) {
      int *here = &scores[x * side + y], least = -LOST;
      for (gsize step = 1; step <= y; step++)
        least = MIN(least, *(here - step));
      for (gsize step = 1; step <= x; step++)
        least = MIN(least, *(here - step * side));
      for (gsize step = 1; step <= MIN(x, y); step++)
        least = MIN(least, *(here - step * (side + 1)));
      *here = score_before(least);
      losing += *here < 0;
    }
  return losing;
}

static int score_of_heaps(const int *scores, gsize a, gsize b) {
  return a + b < GOAL ? scores[a * GOAL + b] : LOST;
}

static guint count_two_heaps(void) {
  g_autofree int *scores = g_new0(int, (gsize)GOAL *GOAL);
  guint losing = 0;
  for (gsize a = GOAL - 1; a > 0; a--)
    for (gsize b = GOAL - 1 - a; b > 0; b--) {
      int added = MIN(score_of_heaps(scores, a + 1, b), score_of_heaps(scores, a, b + 1));
      int doubled = MIN(score_of_heaps(scores, 2 * a, b), score_of_heaps(scores, a, 2 * b));
      scores[a * GOAL + b] = score_before(MIN(added, doubled));
      losing += scores[a * GOAL + b] < 0;
    }
  return losing;
}

static guint count_grundy(void) {
  g_autofree guint *values = g_new0(guint, LARGEST_HEAP + 1);
  g_autofree guint *last_seen = g_new0(guint, (gsize)2 * LARGEST_HEAP);
  guint losing = 0;
  for (guint heap = 1; heap <= LARGEST_HEAP; heap++) {
    for (guint small = 1, large = heap - 1; small < large; small++, large--)
      last_seen[values[small] ^ values[large]] = heap;
    guint value = 0;
    while (last_seen[value] == heap)
      value++;
    values[heap] = value;
    losing += value == 0;
  }
  return losing;
}

typedef struct {
  const char *name, *rules;
  const char *ranges[2];
  guint (*count_losing)(void);
} Task;

static const Task tasks[] = {
    {"Wythoff, 0..1000 twice",
     "start: x = 0, y = 0\nmove: x -= k for k in 1..x\nmove: y -= k for k in 1..y\n"
     "move: x -= k, y -= k for k in 1..min(x, y)\n",
     {"x=0..1000", "y=0..1000"},
     count_wythoff},
    {"Two heaps, 4000 to win",
     "start: a = 1, b = 1\nmove: a += 1\nmove: b += 1\nmove: a *= 2\nmove: b *= 2\n"
     "win: a + b >= 4000\n",
     {"a=1..3999", "b=1..3999"},
     count_two_heaps},
    {"Grundy's game to 50,000",
     "let: n = 1\nheaps: n\nmove: h -> i, h - i for i in 1..h - 1 if 2 * i != h\n",
     {"n=1..50000"},
     count_grundy},
};

int bench_plain_own(const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(tasks); i++)
    if (g_str_equal(tasks[i].name, name)) {
      g_print("%u\n", tasks[i].count_losing());
      return EXIT_SUCCESS;
    }
  return EXIT_FAILURE;
}

static void compare_with_plain(const Bench *bench, const Task *task, const char *path) {
  g_autoptr(GError) error = NULL;
  g_file_set_contents(path, task->rules, -1, &error);
  g_assert_no_error(error);
  const char *plain_argv[] = {bench->self, "--plain-own", task->name, NULL};
  const char *argv[] = {bench->cli,
                        "table",
                        path,
                        "--find",
                        "loses",
                        "--json",
                        "--over",
                        task->ranges[0],
                        task->ranges[1] ? "--over" : NULL,
                        task->ranges[1],
                        NULL};
  g_auto(Measurement) plain = measure_program(plain_argv, RUNS);
  g_auto(Measurement) tuned = measure_program(argv, RUNS);
  g_autoptr(JsonObject) answer = measurement_answer(&tuned);
  g_assert_cmpint(json_object_get_int_member(answer, "count"), ==,
                  g_ascii_strtoll(plain.output, NULL, 10));
  g_print("  %-38s %7.3f s %7.3f s %6.2fx %6.1f MiB\n", task->name, plain.seconds, tuned.seconds,
          plain.seconds / tuned.seconds, tuned.peak_mib);
}

void bench_own(const Bench *bench) {
  g_autofree char *path = NULL;
  g_autoptr(GError) error = NULL;
  int descriptor = g_file_open_tmp("sarrus-bench-XXXXXX.game", &path, &error);
  g_assert_no_error(error);
  g_close(descriptor, NULL);
  g_print("\n%-40s %9s %9s %7s %10s\n", "Own games, table --find loses", "plain", "tuned", "ratio",
          "peak");
  for (gsize i = 0; i < G_N_ELEMENTS(tasks); i++)
    compare_with_plain(bench, &tasks[i], path);
  g_assert_cmpint(g_remove(path), ==, 0);
}
