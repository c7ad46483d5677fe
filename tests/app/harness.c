#include "app/harness.h"

#include "support/fixtures.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib drops its first table of quarks on purpose once it is full, as GtkSourceView makes it. The
 * stack of that block is too short to suppress, so what libraries take as they load is let be. */
static void (*const before_libraries)(void)
    __attribute__((section(".preinit_array"), used)) = __lsan_disable;

__attribute__((constructor)) static void after_libraries(void) {
  __lsan_enable();
}
#endif

void harness_turn(void) {
  /* Not blocking, since a condition may depend on a thread that never wakes the loop. */
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(200);
}

void harness_wait_for_frame(GtkWidget *widget) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  gint64 frame = gdk_frame_clock_get_frame_counter(clock);
  gtk_widget_queue_draw(widget);
  wait_until(gdk_frame_clock_get_frame_counter(clock) > frame);
}

SarrusSession *harness_session(const char *spec) {
  g_autoptr(Game) game = fixture_game(spec);
  return sarrus_session_new(record_new(game));
}

SarrusWindow *harness_window(const char *spec) {
  g_autoptr(Game) game = fixture_game(spec);
  SarrusWindow *window = sarrus_window_new(NULL);
  sarrus_session_set_record(sarrus_window_get_session(window), record_new(game));
  gtk_window_present(GTK_WINDOW(window));
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  wait_until(gtk_widget_get_mapped(GTK_WIDGET(window)) &&
             gdk_frame_clock_get_frame_counter(clock) > 0);
  return window;
}

void harness_close(SarrusWindow *window) {
  gpointer watched[] = {window, sarrus_window_get_session(window)};
  for (gsize i = 0; i < G_N_ELEMENTS(watched); i++)
    g_object_add_weak_pointer(watched[i], &watched[i]);
  gtk_window_destroy(GTK_WINDOW(window));
  wait_until(!watched[0] && !watched[1]);
}

/* Where there is no /proc it finds none. */
static gboolean has_solver_thread(void) {
  g_autoptr(GDir) threads = g_dir_open("/proc/self/task", 0, NULL);
  for (const char *id; threads && (id = g_dir_read_name(threads));) {
    g_autofree char *path = g_build_filename("/proc/self/task", id, "comm", NULL);
    g_autofree char *name = NULL;
    if (g_file_get_contents(path, &name, NULL, NULL) && g_str_equal(name, "solver\n"))
      return TRUE;
  }
  return FALSE;
}

void harness_wait_for_solvers(void) {
  wait_until(!has_solver_thread() && !g_main_context_pending(NULL));
}

GtkWidget *harness_find(gpointer top, WidgetTest test, const char *text) {
  GtkWidget *found = test(top, text) ? top : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(top); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = harness_find(child, test, text);
  return found;
}

void harness_play(SarrusSession *session, const char *moves) {
  g_autoptr(GError) error = NULL;
  sarrus_session_play_text(session, moves, &error);
  g_assert_no_error(error);
}

void harness_wait_for_search(SarrusSession *session) {
  const Analyst *analyst = sarrus_session_get_analyst(session);
  g_assert_cmpint(analyst_state(analyst), ==, ANALYST_SOLVING_FOCUS);
  wait_until(analyst_progress(analyst).visited > 0);
}
