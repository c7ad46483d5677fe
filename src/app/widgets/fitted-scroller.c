#include "app/widgets/fitted-scroller.h"

static GtkSizeRequestMode request_mode(GtkWidget *bin) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *bin, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline) {
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(gtk_widget_get_first_child(bin));
  gtk_widget_measure(GTK_WIDGET(scroller), orientation, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  int wanted = 0;
  /* The viewport between them ignores the width too. */
  GtkWidget *contents = gtk_widget_get_first_child(gtk_scrolled_window_get_child(scroller));
  gtk_widget_measure(contents, orientation, for_size, NULL, &wanted, NULL, NULL);
  *natural = MAX(*least, MIN(wanted, gtk_scrolled_window_get_max_content_height(scroller)));
}

static void allocate(GtkWidget *bin, int width, int height, int baseline) {
  gtk_widget_allocate(gtk_widget_get_first_child(bin), width, height, -1, NULL);
}

void fitted_scroller_install(GtkWidget *bin) {
  gtk_widget_set_layout_manager(bin, gtk_custom_layout_new(request_mode, measure, allocate));
}
