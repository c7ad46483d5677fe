#include "app/widgets/text-scale.h"

#define ORDINARY_DPI (96.0 * 1024)
#define MOST_SCALE 3.0

double text_scale(void) {
  int dpi = 0;
  g_object_get(gtk_settings_get_default(), "gtk-xft-dpi", &dpi, NULL);
  return CLAMP(dpi / ORDINARY_DPI, 1, MOST_SCALE);
}

void text_scale_watch(GtkWidget *widget, GCallback changed) {
  g_signal_connect_object(gtk_settings_get_default(), "notify::gtk-xft-dpi", changed, widget,
                          G_CONNECT_SWAPPED);
}
