/* The m,n,k engine from the empty board: against the generic solver, and then alone. */
#include <stdlib.h>

#include "bench.h"
#include "catalog/catalog.h"
#include "solve/generic.h"

#define GENERIC_SECONDS 20.0

enum { QUICK_RUNS = 3 };

int bench_generic_solver(const char *spec) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Game) game = catalog_game_new(spec, &error);
  if (!game) {
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
  }
  g_autoptr(Engine) engine = engine_new(&generic_engine, game, engine_default_limits());
  g_autoptr(Position) position = position_new(game);
  g_autoptr(Monitor) monitor = monitor_new(NULL, GENERIC_SECONDS);
  g_print("%s", winner_id(engine_value(engine, position, SCOPE_BEST, monitor).winner));
  return EXIT_SUCCESS;
}

static char *winner_in(const Measurement *run) {
  g_autoptr(JsonObject) answer = measurement_answer(run);
  return g_strdup(json_object_get_string_member(answer, "winner"));
}

static void measure_board(const Bench *bench, const int *sizes, gboolean is_compared) {
  g_autofree char *spec =
      g_strdup_printf("mnk:width=%d,height=%d,k=%d", sizes[0], sizes[1], sizes[2]);
  const char *argv[] = {bench->cli, "solve", spec, "--best", "--json", "--time", "120", NULL};
  g_auto(Measurement) tuned = measure_program(argv, is_compared ? QUICK_RUNS : 1);
  g_autofree char *winner = winner_in(&tuned);
  g_print("  %-28s %-8s %7.3f s %6.0f MiB", spec, winner, tuned.seconds, tuned.peak_mib);
  if (is_compared) {
    const char *generic_argv[] = {bench->self, "--generic-solver", spec, NULL};
    g_auto(Measurement) generic = measure_program(generic_argv, 1);
    gboolean is_cut_short = generic.seconds >= GENERIC_SECONDS;
    g_assert_true(g_str_equal(generic.output, winner) || g_str_equal(generic.output, "unknown"));
    g_print(" %7.2f s %s%.0fx", generic.seconds, is_cut_short ? "over " : "",
            generic.seconds / tuned.seconds);
  }
  g_print("\n");
}

void bench_mnk(const Bench *bench) {
  static const int compared[][3] = {{5, 4, 4}, {6, 4, 4}, {5, 5, 4}, {6, 5, 4}};
  static const int alone[][3] = {{6, 6, 4}, {7, 7, 5}, {15, 15, 4}, {8, 4, 4}, {9, 4, 4}};
  g_print("\n%-30s %-8s %9s %10s %9s %s\n", "m,n,k with --best", "winner", "tuned", "peak",
          "generic", "ratio");
  for (gsize i = 0; i < G_N_ELEMENTS(compared); i++)
    measure_board(bench, compared[i], TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(alone); i++)
    measure_board(bench, alone[i], FALSE);
}
