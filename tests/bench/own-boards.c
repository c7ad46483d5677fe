/* Written games on a board, against a plain search for the one game or the built-in game. */
#include <stdlib.h>

#include "bench.h"

enum { RUNS = 3, TABLE_BITS = 24, VALUE_BITS = 8 };

typedef struct {
  guint64 dominoes[2][64]; /* upright and flat */
  guint counts[2];
  /* The covered cells, and the answer + 1. Their count tells who is to move. */
  guint64 *table;
} Plain;

static guint64 *slot_of(const Plain *plain, guint64 covered) {
  return &plain->table[covered * 0x9E3779B97F4A7C15U >> (64 - TABLE_BITS)];
}

static guint wins_domineering(const Plain *plain, guint64 covered, guint side) {
  guint64 *slot = slot_of(plain, covered);
  if (*slot && *slot >> VALUE_BITS == covered)
    return (guint8)*slot - 1U;
  guint wins = 0;
  for (guint i = 0; !wins && i < plain->counts[side]; i++)
    wins = !(covered & plain->dominoes[side][i]) &&
           !wins_domineering(plain, covered | plain->dominoes[side][i], 1 - side);
  *slot = covered << VALUE_BITS | (wins + 1);
  return wins;
}

static guint value_cram(const Plain *plain, guint64 covered) {
  guint64 *slot = slot_of(plain, covered), seen = 0;
  if (*slot && *slot >> VALUE_BITS == covered)
    return (guint8)*slot - 1U;
  for (guint side = 0; side < 2; side++)
    for (guint i = 0; i < plain->counts[side]; i++)
      if (!(covered & plain->dominoes[side][i]))
        seen |= (guint64)1 << value_cram(plain, covered | plain->dominoes[side][i]);
  guint value = (guint)__builtin_ctzll(~seen);
  *slot = covered << VALUE_BITS | (value + 1);
  return value;
}

typedef struct {
  const char *name;
  gboolean is_cram;
  guint width, height;
  const char *answer; /* as it is published */
  gboolean is_compared;
} Task;

static const Task tasks[] = {
    {"Domineering 6x6, --best", FALSE, 6, 6, "first", TRUE},
    {"Domineering 7x7, --best", FALSE, 7, 7, "first"},
    {"Cram 5x5, Grundy value", TRUE, 5, 5, "0", TRUE},
    {"Cram 6x5, Grundy value", TRUE, 6, 5, "2"},
    {"Cram 7x5, Grundy value", TRUE, 7, 5, "1"},
};

int bench_plain_dominoes(const char *name) {
  const Task *task = tasks;
  while (!g_str_equal(task->name, name))
    if (++task == tasks + G_N_ELEMENTS(tasks))
      return EXIT_FAILURE;
  g_autofree guint64 *table = g_new0(guint64, 1 << TABLE_BITS);
  Plain plain = {.table = table};
  for (guint row = 0, cell = 0; row < task->height; row++)
    for (guint column = 0; column < task->width; column++, cell++) {
      if (row + 1 < task->height)
        plain.dominoes[0][plain.counts[0]++] = (((guint64)1 << task->width) + 1) << cell;
      if (column + 1 < task->width)
        plain.dominoes[1][plain.counts[1]++] = (guint64)3 << cell;
    }
  if (task->is_cram)
    g_print("%u", value_cram(&plain, 0));
  else
    g_print("%s", wins_domineering(&plain, 0, 0) ? "first" : "second");
  return EXIT_SUCCESS;
}

static char *answer_in(const Measurement *run) {
  g_autoptr(JsonObject) answer = measurement_answer(run);
  if (json_object_has_member(answer, "winner"))
    return g_strdup(json_object_get_string_member(answer, "winner"));
  JsonObject *first =
      json_array_get_object_element(json_object_get_array_member(answer, "positions"), 0);
  return g_strdup_printf("%d", (int)json_object_get_int_member(first, "grundy"));
}

static Measurement run_cli(const Bench *bench, const char *command, const char *spec,
                           const char *option) {
  const char *argv[] = {bench->cli, command,  spec,  "--json", "--threads",
                        "1",        "--time", "600", option,   NULL};
  return measure_program(argv, RUNS);
}

static void print_row(const char *name, const Measurement *baseline, const Measurement *tuned) {
  g_print("  %-38s %7.3f s %6.1f MiB", name, tuned->processor_seconds, tuned->peak_mib);
  if (baseline)
    g_print(" %7.3f s %6.2fx", baseline->processor_seconds,
            baseline->processor_seconds / tuned->processor_seconds);
  g_print("\n");
}

static void measure_dominoes(const Bench *bench, const Task *task) {
  g_autofree char *spec = g_strdup_printf("own:board: %u by %u | %s", task->width, task->height,
                                          task->is_cram ? "move: .. -> dd turned"
                                                        : "first: ./. -> x/x | second: .. -> oo");
  g_auto(Measurement) tuned =
      task->is_cram ? run_cli(bench, "table", spec, NULL) : run_cli(bench, "solve", spec, "--best");
  g_autofree char *answer = answer_in(&tuned);
  g_assert_cmpstr(answer, ==, task->answer);
  if (!task->is_compared) {
    print_row(task->name, NULL, &tuned);
    return;
  }
  const char *argv[] = {bench->self, "--plain-dominoes", task->name, NULL};
  g_auto(Measurement) plain = measure_program(argv, 1);
  g_assert_cmpstr(plain.output, ==, answer);
  print_row(task->name, &plain, &tuned);
}

static void measure_noughts(const Bench *bench, int side, int k) {
  g_autofree char *spec =
      g_strdup_printf("own:board: %d by %d | first: . -> x | second: . -> o | stuck: draws | "
                      "first wins: has %.*s lined | second wins: has %.*s lined",
                      side, side, k, "xxxx", k, "oooo");
  g_autofree char *name = g_strdup_printf("mnk:width=%d,height=%d,k=%d", side, side, k);
  g_auto(Measurement) written = run_cli(bench, "solve", spec, NULL);
  g_auto(Measurement) built_in = run_cli(bench, "solve", name, NULL);
  g_autofree char *answer = answer_in(&written), *expected = answer_in(&built_in);
  g_assert_cmpstr(answer, ==, expected);
  print_row(name, &built_in, &written);
}

void bench_own_boards(const Bench *bench) {
  g_print("\n%-40s %9s %10s %9s %7s\n", "Own boards, processor time, one thread", "tuned", "peak",
          "plain", "ratio");
  for (gsize i = 0; i < G_N_ELEMENTS(tasks); i++)
    measure_dominoes(bench, &tasks[i]);
  g_print("Written out, against the built-in game; every move valued\n");
  measure_noughts(bench, 3, 3);
  measure_noughts(bench, 4, 3);
  measure_noughts(bench, 4, 4);
}
