/* What the window costs while nobody uses it. docs/development/performance.md has the method. */
#include <sys/resource.h>
#include <time.h>

#include "app/rest.h"
#include "catalog/catalog.h"

enum { REST_MILLISECONDS = 2000 };

typedef struct {
  long wake_ups;
  double milliseconds;
} Cost;

static Cost cost_so_far(void) {
  struct rusage usage = {0};
  getrusage(RUSAGE_SELF, &usage);
  return (Cost){usage.ru_nvcsw, 1000.0 * (double)clock() / CLOCKS_PER_SEC};
}

static void quit(gpointer loop) {
  g_main_loop_quit(loop);
}

static void print_cost_of_rest(const char *game, const char *page) {
  g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
  g_timeout_add_once(REST_MILLISECONDS, quit, loop);
  Cost before = cost_so_far();
  g_main_loop_run(loop);
  Cost after = cost_so_far();
  /* One wake-up ends the measurement. */
  g_print("%-14s %-9s %3ld wake-ups, %.2f ms\n", game, page, after.wake_ups - before.wake_ups - 1,
          after.milliseconds - before.milliseconds);
}

static void measure_page(SarrusWindow *window, const char *page, gpointer game) {
  if (!rest_wait(window))
    g_print("The next page never came to rest.\n");
  print_cost_of_rest(game, page);
}

static void measure_empty_window(void) {
  GtkWidget *window = adw_window_new();
  gint64 start = g_get_monotonic_time();
  gtk_window_present(GTK_WINDOW(window));
  wait_until(g_get_monotonic_time() - start > G_USEC_PER_SEC);
  print_cost_of_rest("empty window", "");
  gtk_window_destroy(GTK_WINDOW(window));
}

int main(void) {
  adw_init();
  g_print("In %d ms of rest, over all threads:\n", REST_MILLISECONDS);
  measure_empty_window();
  for (guint game = 0; catalog_entry(game); game++)
    rest_tour(game, measure_page, (gpointer)catalog_entry(game)->rules->name);
  return 0;
}
