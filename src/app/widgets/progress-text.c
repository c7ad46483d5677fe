#include "app/widgets/progress-text.h"

#include "base/count-text.h"
#include "base/i18n.h"

char *progress_text(Progress progress) {
  mpz_t visited;
  mpz_init_set_d(visited, (double)progress.visited);
  g_autofree char *count = count_text(visited);
  mpz_clear(visited);
  return g_strdup_printf(_("Positions searched: %s · %d s"), count, (int)progress.seconds);
}

static void stop_pulsing(GtkProgressBar *bar) {
  gtk_progress_bar_set_fraction(bar, 0);
}

void progress_bar_pulse(GtkProgressBar *bar) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(bar)))
    return;
  g_signal_handlers_disconnect_by_func(bar, stop_pulsing, NULL);
  g_signal_connect(bar, "unmap", G_CALLBACK(stop_pulsing), NULL);
  gtk_progress_bar_pulse(bar);
}

void progress_bar_show(GtkProgressBar *bar, Progress progress) {
  if (progress.done > 0 && progress.total > 0)
    gtk_progress_bar_set_fraction(bar, (double)progress.done / progress.total);
  else
    progress_bar_pulse(bar);
}
