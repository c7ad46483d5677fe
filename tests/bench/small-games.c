/* The generic solver: every move valued against the plain solver, then every game on 4×4. */
#include <stdlib.h>

#include "bench.h"
#include "catalog/catalog.h"
#include "support/plain-solver.h"

enum { QUICK_RUNS = 5 };

int bench_plain_solver(const char *spec) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Game) game = catalog_game_new(spec, &error);
  if (!game) {
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
  }
  g_autoptr(PlainSolver) solver = plain_solver_new();
  g_autoptr(Position) position = position_new(game);
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    Result result = plain_solver_value_after(solver, position, g_array_index(moves, Move, i));
    g_print("%s %d\n", winner_id(result.winner), result.remoteness);
  }
  return EXIT_SUCCESS;
}

/* In the form that the plain solver prints. */
static char *list_values(const Measurement *run) {
  g_autoptr(JsonObject) answer = measurement_answer(run);
  JsonArray *moves = json_object_get_array_member(answer, "moves");
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < json_array_get_length(moves); i++) {
    JsonObject *move = json_array_get_object_element(moves, i);
    g_string_append_printf(
        list, "%s %d\n", json_object_get_string_member(move, "winner"),
        (int)json_object_get_int_member_with_default(move, "remoteness", REMOTENESS_NONE));
  }
  return g_string_free(list, FALSE);
}

static Measurement solve(const Bench *bench, const char *spec, guint runs) {
  const char *argv[] = {bench->cli, "solve", spec, "--json", NULL};
  return measure_program(argv, runs);
}

static void compare_with_plain(const Bench *bench, const char *spec) {
  const char *argv[] = {bench->self, "--plain-solver", spec, NULL};
  g_auto(Measurement) plain = measure_program(argv, 1);
  g_auto(Measurement) generic = solve(bench, spec, QUICK_RUNS);
  g_autofree char *values = list_values(&generic);
  g_assert_cmpstr(values, ==, plain.output);
  g_print("  %-38s %7.3f s %7.3f s %6.0fx %6.1f MiB\n", spec, plain.seconds, generic.seconds,
          plain.seconds / generic.seconds, generic.peak_mib);
}

static void time_four_by_four(const Bench *bench, int k, const char *goal, const char *marks) {
  g_autofree char *spec = g_strdup_printf("mnk:k=%d,goal=%s,marks=%s", k, goal, marks);
  g_auto(Measurement) run = solve(bench, spec, 1);
  g_print("  %-38s %17.3f s %14.1f MiB\n", spec, run.seconds, run.peak_mib);
}

void bench_small_games(const Bench *bench) {
  static const char *const compared[] = {"tictactoe", "tictactoe:goal=misere,marks=wild",
                                         "mnk:height=3,k=3", "mnk:k=3"};
  static const char *const goals[] = {"normal", "misere", "line-first", "line-second"};
  g_print("\n%-40s %9s %9s %7s %10s\n", "Small games, every move valued", "plain", "generic",
          "ratio", "peak");
  for (gsize i = 0; i < G_N_ELEMENTS(compared); i++)
    compare_with_plain(bench, compared[i]);
  for (int k = 3; k <= 4; k++)
    for (gsize i = 0; i < G_N_ELEMENTS(goals); i++) {
      time_four_by_four(bench, k, goals[i], "own");
      time_four_by_four(bench, k, goals[i], "wild");
    }
}
