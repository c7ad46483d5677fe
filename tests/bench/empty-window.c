/* The baseline of start-up: a libadwaita program whose window, of Sarrus's size, holds nothing but
 * the header bar by which it can be closed. */
#include <adwaita.h>

static void on_activate(GtkApplication *application) {
  GtkWidget *window = adw_application_window_new(application);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(content), adw_header_bar_new());
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), content);
  gtk_window_set_title(GTK_WINDOW(window), "Empty");
  gtk_window_set_default_size(GTK_WINDOW(window), 1280, 800);
  gtk_window_present(GTK_WINDOW(window));
}

int main(int argc, char **argv) {
  g_autoptr(AdwApplication) application =
      adw_application_new("org.example.Empty", G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  return g_application_run(G_APPLICATION(application), argc, argv);
}
