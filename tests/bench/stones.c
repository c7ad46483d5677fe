/* Stones: the engine against the plain solver, then the largest heaps. */
#include "bench.h"

enum { RUNS = 5 };

static Measurement run_command(const Bench *bench, const char *command, const char *spec) {
  const char *argv[] = {bench->cli, command, spec, "--json", NULL};
  return measure_program(argv, RUNS);
}

static void compare_with_plain(const Bench *bench, const char *spec) {
  const char *argv[] = {bench->self, "--plain-solver", spec, NULL};
  g_auto(Measurement) plain = measure_program(argv, 1);
  g_auto(Measurement) tuned = run_command(bench, "solve", spec);
  g_print("  solve %-32s %7.3f s %7.3f s %6.0fx %6.1f MiB\n", spec, plain.seconds, tuned.seconds,
          plain.seconds / tuned.seconds, tuned.peak_mib);
}

static void time_alone(const Bench *bench, const char *command, const char *spec) {
  g_auto(Measurement) run = run_command(bench, command, spec);
  g_print("  %s %-32s %17.3f s %14.1f MiB\n", command, spec, run.seconds, run.peak_mib);
}

void bench_stones(const Bench *bench) {
  g_print("\n%-40s %9s %9s %7s %10s\n", "Stones", "plain", "tuned", "ratio", "peak");
  compare_with_plain(bench, "stones:heap=2000,take=any");
  compare_with_plain(bench, "stones:heap=40/50/60");
  time_alone(bench, "solve", "stones:heap=1000/2000/3000");
  time_alone(bench, "solve", "stones:heap=1000000");
  time_alone(bench, "table", "stones:heap=1000000");
  time_alone(bench, "solve", "stones:heap=1000000,take=any");
}
