#include "app/rest.h"

#include "catalog/catalog.h"

/* Far more than the frames of any animation. */
enum { MOST_WAKE_UPS = 600 };

static GPollFunc real_poll;
static gint last_timeout;

/* Notes how long the main loop would sleep, and does not let it sleep for ever. */
static gint watch_poll(GPollFD *descriptors, guint count, gint timeout) {
  last_timeout = timeout;
  return real_poll(descriptors, count, timeout < 0 ? 1 : timeout);
}

/* The main thread is one, since it is asking. Where there is no /proc it finds none. */
static guint count_running_threads(void) {
  g_autoptr(GDir) threads = g_dir_open("/proc/self/task", 0, NULL);
  guint running = 0;
  for (const char *id; threads && (id = g_dir_read_name(threads));) {
    g_autofree char *path = g_build_filename("/proc/self/task", id, "stat", NULL);
    g_autofree char *status = NULL;
    running += g_file_get_contents(path, &status, NULL, NULL) && strstr(status, ") R ");
  }
  return running;
}

gboolean rest_wait(SarrusWindow *window) {
  SarrusSession *session = sarrus_window_get_session(window);
  real_poll = g_main_context_get_poll_func(NULL);
  g_main_context_set_poll_func(NULL, watch_poll);
  gboolean rests = FALSE;
  for (guint wake_ups = 0; !rests && wake_ups < MOST_WAKE_UPS;) {
    gboolean worked = g_main_context_iteration(NULL, TRUE);
    if (sarrus_session_is_solving(session) || count_running_threads() > 1)
      continue;
    rests = !worked && last_timeout < 0;
    wake_ups += worked;
  }
  g_main_context_set_poll_func(NULL, real_poll);
  return rests;
}

void rest_tour(guint game, RestFunc visit, gpointer data) {
  SarrusWindow *window = harness_window(catalog_entry(game)->rules->name);
  SarrusSession *session = sarrus_window_get_session(window);
  AdwViewStack *pages = ADW_VIEW_STACK(sarrus_window_get_pages(window));
  g_autoptr(GArray) moves = position_moves(sarrus_session_get_node(session)->position);
  sarrus_session_play(session, &g_array_index(moves, Move, moves->len / 2), 1);
  for (const char *const *page = (const char *[]){"explore", "strategy", "report", NULL}; *page;
       page++) {
    adw_view_stack_set_visible_child_name(pages, *page);
    visit(window, *page, data);
  }
  harness_close(window);
  harness_wait_for_solvers();
}
