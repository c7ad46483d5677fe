/* How responsive the real window stays during a 4×4 solve. docs/development/performance.md has the
 * method. */
#include "app/harness.h"

enum { ROUNDS = 20, ROUND_MICROSECONDS = 400000, TARGET_MILLISECONDS = 50 };

typedef struct {
  double stall, pre_empt; /* the longest of each, in milliseconds */
} Timings;

static double milliseconds_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static void note(double *longest, gint64 start) {
  double taken = milliseconds_since(start);
  *longest = MAX(*longest, taken);
}

/* Goes between the empty table and a new first move, all of them too hard to finish. */
static void act(SarrusSession *session, int round) {
  const Node *node = sarrus_session_get_node(session);
  g_autoptr(GArray) moves = position_moves(node->position);
  if (node->parent)
    sarrus_session_go_to(session, node->parent);
  else
    sarrus_session_play(session, &g_array_index(moves, Move, 11 * round % moves->len), 1);
}

static Timings play_rounds(SarrusSession *session, gboolean solving) {
  Analyst *analyst = sarrus_session_get_analyst(session);
  Timings timings = {0};
  for (int round = 0; round < ROUNDS; round++) {
    gint64 start = g_get_monotonic_time();
    act(session, round);
    if (!solving)
      analyst_stop(analyst);
    note(&timings.stall, start);
    gboolean waiting = solving;
    while (waiting || g_get_monotonic_time() - start < ROUND_MICROSECONDS) {
      gint64 turn = g_get_monotonic_time();
      harness_turn();
      note(&timings.stall, turn);
      if (waiting && analyst_progress(analyst).visited > 0) {
        note(&timings.pre_empt, start);
        waiting = FALSE;
      }
    }
  }
  return timings;
}

/* The first frames load fonts and icons, which is start-up and not a stall. */
static SarrusWindow *warm_window(void) {
  SarrusWindow *window = harness_window(HARD_GAME);
  gint64 start = g_get_monotonic_time();
  wait_until(milliseconds_since(start) > 1000);
  return window;
}

int main(void) {
  adw_init();
  SarrusWindow *window = warm_window();
  Timings stopped = play_rounds(sarrus_window_get_session(window), FALSE);
  harness_close(window);

  window = warm_window();
  Timings solving = play_rounds(sarrus_window_get_session(window), TRUE);
  gint64 start = g_get_monotonic_time();
  harness_close(window);
  double closed = milliseconds_since(start);
  harness_wait_for_solvers();
  double ended = milliseconds_since(start);

  g_print("Longest stall: %.0f ms solving, %.0f ms stopped (the target of %d ms is %s)\n",
          solving.stall, stopped.stall, TARGET_MILLISECONDS,
          solving.stall <= TARGET_MILLISECONDS ? "met" : "missed");
  g_print("Longest time for a move to pre-empt: %.0f ms\n", solving.pre_empt);
  g_print("Closing: %.0f ms for the window, %.0f ms until the solver has ended\n", closed, ended);
  return 0;
}
