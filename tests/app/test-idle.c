/* Once its work is done the window sets no timer, in any game and on any page. */
#include "app/rest.h"
#include "catalog/catalog.h"

static void assert_rests(SarrusWindow *window, const char *page, gpointer data) {
  if (!rest_wait(window))
    g_test_fail_printf("The page “%s” keeps waking up", page);
}

static void test_game(gconstpointer game) {
  rest_tour(GPOINTER_TO_UINT(game), assert_rests, NULL);
}

static void count(guint *changes) {
  ++*changes;
}

static void test_after_progress(void) {
  SarrusWindow *window = harness_window(HARD_GAME);
  SarrusSession *session = sarrus_window_get_session(window);
  /* Each is a report of progress, and moves the bar. */
  guint changes = 0;
  g_signal_connect_swapped(session, "changed", G_CALLBACK(count), &changes);
  harness_wait_for_search(session);
  wait_until(changes > 4);
  analyst_stop(sarrus_session_get_analyst(session));
  g_assert_true(rest_wait(window));
  harness_close(window);
  harness_wait_for_solvers();
}

static gboolean tick(gpointer data) {
  return G_SOURCE_CONTINUE;
}

static void test_timer_is_noticed(void) {
  SarrusWindow *window = harness_window("tictactoe");
  guint timer = g_timeout_add(1, tick, NULL);
  g_assert_false(rest_wait(window));
  g_source_remove(timer);
  g_assert_true(rest_wait(window));
  harness_close(window);
  harness_wait_for_solvers();
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add_func("/idle/timer-is-noticed", test_timer_is_noticed);
  g_test_add_func("/idle/after-progress", test_after_progress);
  for (guint game = 0; catalog_entry(game); game++) {
    g_autofree char *path = g_strconcat("/idle/", catalog_entry(game)->rules->name, NULL);
    g_test_add_data_func(path, GUINT_TO_POINTER(game), test_game);
  }
  return g_test_run();
}
