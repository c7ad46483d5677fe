/* start-up-bench SARRUS EMPTY-WINDOW EXIT-WHEN-READY: how soon the window is ready for a click.
 * docs/development/performance.md has the method. */
#include <stdlib.h>

#include "bench.h"

enum { RUNS = 15 };
#define TARGET_RATIO 1.5

typedef struct {
  double wall[RUNS], processor[RUNS];
} Series;

static void run(const char *program, Series *series, int index) {
  g_auto(Measurement) measurement = measure_program((const char *[]){program, NULL}, 1);
  series->wall[index] = measurement.seconds;
  series->processor[index] = measurement.processor_seconds;
}

static int compare(const void *a, const void *b) {
  double first = *(const double *)a, second = *(const double *)b;
  return (first > second) - (first < second);
}

static double median(double *values) {
  qsort(values, RUNS, sizeof *values, compare);
  return values[RUNS / 2];
}

/* Each run is set against its neighbour, which met the same load on the machine. */
static double report(const char *clock, double *sarrus, double *empty) {
  double ratios[RUNS];
  for (int i = 0; i < RUNS; i++)
    ratios[i] = sarrus[i] / empty[i];
  double ratio = median(ratios);
  g_print("  %s: %.0f ms against %.0f ms for an empty window, ratio %.2f\n", clock,
          1000 * median(sarrus), 1000 * median(empty), ratio);
  return ratio;
}

static void compare_programs(const char *sarrus_path, const char *empty_path) {
  Series sarrus, empty;
  /* The first two fill the caches, and are overwritten. */
  for (int i = -1; i < RUNS; i++) {
    run(sarrus_path, &sarrus, MAX(i, 0));
    run(empty_path, &empty, MAX(i, 0));
  }
  double ratio = report("wall clock", sarrus.wall, empty.wall);
  report("processor", sarrus.processor, empty.processor);
  g_print("  the target of %.1f by the wall clock is %s\n", TARGET_RATIO,
          ratio <= TARGET_RATIO ? "met" : "missed");
}

int main(int argc, char **argv) {
  if (argc != 4) {
    g_printerr("Usage: start-up-bench SARRUS EMPTY-WINDOW EXIT-WHEN-READY\n");
    return 2;
  }
  g_setenv("LD_PRELOAD", argv[3], TRUE);
  g_print("From the start of the process until it is ready for a click, medians of %d.\n", RUNS);
  g_print("With the cairo renderer:\n");
  compare_programs(argv[1], argv[2]);
  /* with-display set these. */
  g_unsetenv("GSK_RENDERER");
  g_unsetenv("GDK_DEBUG");
  g_unsetenv("GDK_DISABLE");
  g_print("With the renderer that GTK chooses:\n");
  compare_programs(argv[1], argv[2]);
  return EXIT_SUCCESS;
}
