/* Confirms the margin of the empty 4×4 Determinant with each cut off in turn: along the line of
 * best play, from its end towards the empty table, for as long as SARRUS_BENCH_SECONDS allows. */

#include "bench.h"
#include "game/move-list.h"
#include "games/determinant/entry.h"
#include "games/determinant/without-cuts.h"

#define SPEC "determinant:size=4"

enum { CELLS = 16, FEWEST_EMPTIES = 9, MEMORY = 2000 << 20 };

typedef struct {
  Position *positions[CELLS + 1]; /* by empty cells */
  gint32 margin;
  double seconds;
} Claim;

static void read_claim(const Bench *bench, const Game *game, Claim *claim) {
  const char *argv[] = {bench->cli, "solve", SPEC, "--best", "--time", "3600", "--json", NULL};
  g_auto(Measurement) run = measure_program(argv, 1);
  g_autoptr(JsonObject) answer = measurement_answer(&run);
  JsonArray *moves = json_object_get_array_member(answer, "line");
  claim->margin = (gint32)json_object_get_int_member(answer, "margin");
  g_print("  with every cut: margin %d in %.0f s of processor time, by", claim->margin,
          run.processor_seconds);
  g_autoptr(Line) line = line_new(game);
  for (int empties = CELLS; empties >= FEWEST_EMPTIES; empties--) {
    const char *move = json_array_get_string_element(moves, CELLS - empties);
    claim->positions[empties] = position_copy(line->end);
    g_assert_true(move_list_play(line, move, NULL));
    g_print(" %s", move);
  }
  g_print("\n");
}

static void climb(gpointer cut_plus_one, gpointer data) {
  const Claim *claim = data;
  Cut cut = GPOINTER_TO_UINT(cut_plus_one) - 1;
  g_autoptr(Monitor) monitor = monitor_new(NULL, claim->seconds);
  for (int empties = FEWEST_EMPTIES; empties <= CELLS && !monitor_stopped(monitor); empties++) {
    gboolean holds =
        margin_holds_without(cut, claim->positions[empties], claim->margin, MEMORY, monitor);
    g_assert_true(holds || monitor_stopped(monitor));
    g_print("  without %-21s %2d empty: %-11s at %6.1f s\n", cut_name(cut), empties,
            holds ? "confirmed" : "out of time", monitor_progress(monitor).seconds);
  }
}

void bench_cuts(const Bench *bench) {
  const char *seconds = g_getenv("SARRUS_BENCH_SECONDS");
  Claim claim = {.seconds = seconds ? g_ascii_strtod(seconds, NULL) : 30};
  g_autoptr(Game) game = entry_game_new(&determinant_entry, SPEC, NULL);
  g_print("\nDeterminant 4x4, on one thread, at most %.0f s for each cut\n", claim.seconds);
  read_claim(bench, game, &claim);
  GThreadPool *pool = g_thread_pool_new(climb, &claim, (int)g_get_num_processors(), FALSE, NULL);
  for (Cut cut = 0; cut < CUT_KINDS; cut++)
    g_thread_pool_push(pool, GUINT_TO_POINTER(cut + 1), NULL);
  g_thread_pool_free(pool, FALSE, TRUE);
  for (int empties = FEWEST_EMPTIES; empties <= CELLS; empties++)
    position_free(claim.positions[empties]);
}
