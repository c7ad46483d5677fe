/* The sage: checking and repairing, against the time of a bare solve. */
#include "bench.h"

enum { RUNS = 5 };

static Measurement run_arguments(const Bench *bench, const char *arguments, int status) {
  g_autofree char *script = g_strdup_printf("\"$0\" %s 2>&1; [ $? = %d ]", arguments, status);
  const char *argv[] = {"/bin/sh", "-c", script, bench->cli, NULL};
  return measure_program(argv, RUNS);
}

void bench_sage(const Bench *bench) {
  static const struct {
    const char *arguments;
    int status;
  } cases[] = {
      {"verify determinant --moves 7_1 --strategy 71", 1}, /* the aim is under half a second */
      {"verify determinant --moves 5_5 --strategy perfect --symmetry", 0},
      {"repair determinant --moves 7_1 --strategy 71 --choices best -o -", 0},
      {"verify stones:heap=100001 --strategy multiples", 0},
  };
  g_auto(Measurement) solve = run_arguments(bench, "solve determinant", 0);
  g_print("\n%-66s %9s %7s %10s\n", "The sage", "time", "solves", "peak");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Measurement) run = run_arguments(bench, cases[i].arguments, cases[i].status);
    g_print("  %-64s %7.3f s %6.0fx %6.1f MiB\n", cases[i].arguments, run.seconds,
            run.seconds / solve.seconds, run.peak_mib);
  }
}
