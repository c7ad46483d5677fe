/* The longest turn of the main loop with a huge list of moves and with huge records, against the
 * same deeds on small ones. docs/development/performance.md has the method. */
#include <time.h>

#include "app/harness.h"
#include "support/fixtures.h"

/* At least until the spare copy of an edited record is written, and then while the solver works. */
#define LEAST_SECONDS 1.5
#define MOST_SECONDS 15.0

/* The main thread's own time, which other programs do not add to. */
static double milliseconds_used(void) {
  struct timespec used;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return 1e3 * (double)used.tv_sec + (double)used.tv_nsec / 1e6;
}

/* Of a deed that began at `start`, and of all the turns that it leads to. */
static double longest_turn(SarrusSession *session, double start) {
  double longest = milliseconds_used() - start;
  g_autoptr(GTimer) timer = g_timer_new();
  while (g_timer_elapsed(timer, NULL) <
         (sarrus_session_is_solving(session) ? MOST_SECONDS : LEAST_SECONDS)) {
    start = milliseconds_used();
    harness_turn();
    longest = MAX(longest, milliseconds_used() - start);
  }
  return longest;
}

/* Breadth first, `width` moves from each position. None is the first legal move. */
static Record *bushy_record(const char *spec, guint nodes, guint width) {
  g_autoptr(Game) game = fixture_game(spec);
  Record *record = record_new(game);
  g_autoptr(GPtrArray) queue = g_ptr_array_new();
  g_ptr_array_add(queue, record->root);
  for (guint i = 0; queue->len < nodes; i++) {
    Node *parent = queue->pdata[i];
    g_autoptr(GArray) moves = position_moves(parent->position);
    for (guint move = 1; move <= width && move < moves->len; move++) {
      Node *child = node_new(parent, g_array_index(moves, Move, move));
      node_link(child, parent->last_child);
      g_ptr_array_add(queue, child);
    }
  }
  return record;
}

typedef struct {
  double opening, moving;
} Stalls;

static Stalls measure(SarrusWindow *window, Record *record) {
  SarrusSession *session = sarrus_window_get_session(window);
  g_autoptr(GArray) moves = position_moves(record->root->position);
  sarrus_session_set_record(session, bushy_record("tictactoe", 1, 0));
  longest_turn(session, milliseconds_used());
  Stalls stalls = {0};
  double start = milliseconds_used();
  sarrus_session_set_record(session, record);
  stalls.opening = longest_turn(session, start);
  start = milliseconds_used();
  sarrus_session_play(session, &g_array_index(moves, Move, 0), 1);
  stalls.moving = longest_turn(session, start);
  return stalls;
}

int main(int argc, char **argv) {
  static const struct {
    const char *name, *spec;
    guint nodes, width;
  } cases[] = {
      {"a heap of 100", "stones:heap=100,take=any", 1},
      {"a heap of 1,000,000", "stones:heap=1000000,take=any", 1},
      {"a tree of 100 nodes", "determinant", 100, 7},
      {"a tree of 100,000 nodes", "determinant", 100000, 7},
      {"a line of 100 moves", "stones:heap=1000000", 100, 1},
      {"a line of 100,000 moves", "stones:heap=1000000", 100000, 1},
  };
  adw_init();
  SarrusWindow *window = harness_window("determinant");
  g_print("%-26s %10s %12s\n", "Longest stall", "opening", "a new move");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    if (argc > 1 && !strstr(cases[i].name, argv[1]))
      continue;
    Stalls stalls = measure(window, bushy_record(cases[i].spec, cases[i].nodes, cases[i].width));
    g_print("  %-24s %7.0f ms %9.0f ms\n", cases[i].name, stalls.opening, stalls.moving);
  }
  harness_close(window);
  harness_wait_for_solvers();
  return 0;
}
