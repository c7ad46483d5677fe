/* The Determinant solver: every move valued against the plain solver, then how deep --best goes. */
#include <stdlib.h>

#include "bench.h"
#include "game/move-list.h"
#include "games/determinant/entry.h"
#include "games/determinant/plain-determinant.h"
#include "games/determinant/random-determinant.h"

#define SIZE_4 "determinant:size=4"
#define DEEP_TIME_LIMIT "15"

enum { PLAIN_TABLE_BITS = 22, QUICK_RUNS = 21, DEEP_POSITIONS = 3 };

int bench_plain_determinant(const char *spec, const char *moves) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Game) game = entry_game_new(&determinant_entry, spec, &error);
  g_autoptr(Line) line = game ? line_new(game) : NULL;
  if (!line || !move_list_play(line, moves, &error)) {
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
  }
  g_autoptr(PlainDeterminant) solver = plain_determinant_new(game, PLAIN_TABLE_BITS);
  g_autoptr(GArray) legal = position_moves(line->end);
  for (guint i = 0; i < legal->len; i++) {
    Move move = g_array_index(legal, Move, i);
    g_autoptr(Position) next = position_after(line->end, move);
    g_autofree char *name = game_move_name(game, move, NOTATION_PLAIN);
    g_print("%s %d\n", name, plain_determinant_margin(solver, next));
  }
  return EXIT_SUCCESS;
}

/* In the form that the plain solver prints. */
static char *list_margins(const Measurement *run) {
  g_autoptr(JsonObject) answer = measurement_answer(run);
  JsonArray *moves = json_object_get_array_member(answer, "moves");
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < json_array_get_length(moves); i++) {
    JsonObject *move = json_array_get_object_element(moves, i);
    g_string_append_printf(list, "%s %d\n", json_object_get_string_member(move, "move"),
                           (int)json_object_get_int_member(move, "margin"));
  }
  return g_string_free(list, FALSE);
}

static void compare_with_plain(const Bench *bench, const char *label, const char *spec,
                               const char *moves) {
  const char *plain_argv[] = {bench->self, "--plain-determinant", spec, moves, NULL};
  const char *tuned_argv[] = {bench->cli, "solve", spec, "--moves", moves, "--json", NULL};
  g_auto(Measurement) plain = measure_program(plain_argv, 1);
  g_auto(Measurement) tuned = measure_program(tuned_argv, QUICK_RUNS);
  g_autofree char *margins = list_margins(&tuned);
  g_assert_cmpstr(margins, ==, plain.output);
  g_print("  %-30s %7.2f s %8.1f ms %7.0fx %6.1f MiB\n", label, plain.seconds, tuned.seconds * 1000,
          plain.seconds / tuned.seconds, tuned.peak_mib);
}

static char *random_moves(GRand *rand, int empties) {
  g_autoptr(Game) game = random_determinant_game(rand, 4, NUMBERS_DEFAULT);
  g_autoptr(Line) line = random_determinant_line(rand, game, empties);
  return game_move_names(game, line->moves, NOTATION_PLAIN);
}

static void bench_every_move(const Bench *bench) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(9);
  g_print("\n%-32s %9s %11s %8s %10s\n", "Determinant, every move valued", "plain", "tuned",
          "ratio", "peak");
  compare_with_plain(bench, "3x3, empty", "determinant", "");
  for (int i = 1; i <= 3; i++) {
    g_autofree char *label = g_strdup_printf("4x4, 9 empty cells, no. %d", i);
    g_autofree char *moves = random_moves(rand, 9);
    compare_with_plain(bench, label, SIZE_4, moves);
  }
}

static void time_best_move(const Bench *bench, int empties, const char *moves) {
  const char *argv[] = {bench->cli, "solve",  SIZE_4,          "--moves", moves,
                        "--best",   "--time", DEEP_TIME_LIMIT, "--json",  NULL};
  g_auto(Measurement) run = measure_program(argv, 1);
  g_autoptr(JsonObject) answer = measurement_answer(&run);
  g_autofree char *verdict =
      json_object_get_null_member(answer, "best")
          ? g_strdup_printf("out of time; winner %s",
                            json_object_get_string_member(answer, "winner"))
          : g_strdup_printf("%s, margin %d", json_object_get_string_member(answer, "best"),
                            (int)json_object_get_int_member(answer, "margin"));
  g_print("  %2d empty: %-28s %6.2f s %6.0f MiB  %s\n", empties, moves, run.seconds, run.peak_mib,
          verdict);
}

static void bench_best_move(const Bench *bench) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(11);
  g_print("\nDeterminant 4x4, --best, at most %s s each\n", DEEP_TIME_LIMIT);
  for (int empties = 11; empties <= 14; empties++)
    for (int i = 0; i < DEEP_POSITIONS; i++) {
      g_autofree char *moves = random_moves(rand, empties);
      time_best_move(bench, empties, moves);
    }
  time_best_move(bench, 16, "");
}

void bench_determinant(const Bench *bench) {
  bench_every_move(bench);
  bench_best_move(bench);
}
