/* The longest turn of the main loop with a huge list of moves and with huge records, against the
 * same deeds on small ones. docs/development/performance.md has the method. */
#include <time.h>

#include "app/harness.h"
#include "app/map/rules-text.h"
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

static gboolean is_editor(GtkWidget *widget, const char *text) {
  return GTK_IS_TEXT_VIEW(widget) && gtk_widget_get_ancestor(widget, SARRUS_TYPE_RULES_TEXT);
}

static gboolean is_verdict(GtkWidget *widget, const char *word) {
  return GTK_IS_LABEL(widget) && gtk_widget_get_mapped(widget) &&
         g_str_has_prefix(gtk_label_get_text(GTK_LABEL(widget)), "(") &&
         strstr(gtk_label_get_text(GTK_LABEL(widget)), word);
}

/* A digit of the goal is typed over, which turns the start from lost to won and back. */
static void measure_typing(void) {
  enum { KEYS = 20 };
  GtkWidget *window =
      GTK_WIDGET(harness_window("own:start: a = 7, b = 34 | move: a += 1 | move: b += 1 | "
                                "move: a *= 2 | move: b *= 2 | win: a + b >= 77"));
  SarrusSession *session = sarrus_window_get_session(SARRUS_WINDOW(window));
  gtk_widget_activate_action(window, "win.map", NULL);
  longest_turn(session, milliseconds_used());
  GtkTextBuffer *rules =
      gtk_text_view_get_buffer(GTK_TEXT_VIEW(harness_find(window, is_editor, NULL)));
  GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
  double labelled = 0, painted = 0;
  for (int key = 0; key < KEYS; key++) {
    g_autofree char *before = NULL;
    GtkTextIter at;
    g_object_get(rules, "text", &before, NULL);
    gtk_text_buffer_get_iter_at_offset(rules, &at, (int)strlen(g_strchomp(before)));
    g_autoptr(GTimer) timer = g_timer_new();
    gtk_text_buffer_backspace(rules, &at, FALSE, TRUE);
    gtk_text_buffer_insert(rules, &at, key % 2 ? "7" : "6", 1);
    wait_until(harness_find(window, is_verdict, key % 2 ? "wins" : "loses"));
    labelled += 1e3 * g_timer_elapsed(timer, NULL) / KEYS;
    gint64 frame = gdk_frame_clock_get_frame_counter(clock);
    wait_until(gdk_frame_clock_get_frame_counter(clock) > frame);
    painted += 1e3 * g_timer_elapsed(timer, NULL) / KEYS;
    longest_turn(session, milliseconds_used());
  }
  g_print("From a key to the map of two heaps: labelled in %.0f ms, painted in %.0f ms\n", labelled,
          painted);
  harness_close(SARRUS_WINDOW(window));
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
  if (argc == 1 || g_str_equal(argv[1], "typing"))
    measure_typing();
  harness_wait_for_solvers();
  return 0;
}
