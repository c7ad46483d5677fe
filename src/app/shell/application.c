#include "app/shell/application.h"

#include "app/files/document-open.h"
#include "app/files/last-visit.h"
#include "app/files/recovery-offer.h"
#include "app/model/my-worksheet.h"
#include "app/shell/preferences.h"
#include "app/shell/window.h"
#include "app/widgets/latin-keys.h"
#include "app/widgets/resources.h"
#include "app/widgets/spoken-names.h"
#include "base/i18n.h"
#include "config.h"
#include "scene/open-fonts.h"

static void on_activate(GtkApplication *application) {
  SarrusWindow *window = sarrus_window_new(application);
  gboolean is_first_run = gtk_application_get_windows(application)->next == NULL;
  gtk_window_present(GTK_WINDOW(window));
  if (is_first_run)
    recovery_offer(GTK_WINDOW(window), last_visit_restore_record);
}

static void on_open(GtkApplication *application, GFile **files, int count) {
  gboolean is_first_run = gtk_application_get_windows(application) == NULL;
  for (int i = 0; i < count; i++)
    document_open_apart(application, SARRUS_TYPE_WINDOW, files[i]);
  GtkWindow *window = gtk_application_get_active_window(application);
  if (is_first_run && SARRUS_IS_WINDOW(window))
    recovery_offer(window, NULL);
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer application) {
  adw_show_about_window(
      gtk_application_get_active_window(application), "application-name", _("Sarrus"),
      "application-icon", APP_ID, "version", APP_VERSION, "developer-name",
      _("The Sarrus developers"), "license-type", GTK_LICENSE_MIT_X11, "comments",
      _("Exact analysis of small mathematical games. The Determinant game follows "
        "V. Pereyaslavsky’s article in Kvant, 1981, no. 10."),
      NULL);
}

static void quit(GSimpleAction *action, GVariant *parameter, gpointer application) {
  /* The window in front closes last, so it is the one that comes back. */
  g_autoptr(GList) windows = g_list_reverse(g_list_copy(gtk_application_get_windows(application)));
  for (GList *window = windows; window; window = window->next)
    gtk_window_close(window->data);
}

static void set_icon(gpointer data) {
  gtk_window_set_default_icon_name(APP_ID);
}

/* Drawing the icon loads an SVG library, which can wait until the first frame is on the screen. */
static gboolean on_first_frame(GtkWidget *window, GdkFrameClock *clock, gpointer data) {
  g_idle_add_once(set_icon, NULL);
  return G_SOURCE_REMOVE;
}

static void on_window_added(GtkApplication *application, GtkWidget *window) {
  if (!gtk_window_get_default_icon_name())
    gtk_widget_add_tick_callback(window, on_first_frame, NULL, NULL);
  if (SARRUS_IS_WINDOW(window))
    last_visit_restore_size(GTK_WINDOW(window));
}

static void on_window_removed(GtkApplication *application, GtkWindow *window) {
  if (SARRUS_IS_WINDOW(window) && workspace_of(window)->session)
    last_visit_remember(window);
}

static void on_startup(GtkApplication *application) {
  static const GActionEntry actions[] = {{"about", show_about}, {"quit", quit}};
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  gtk_application_set_accels_for_action(application, "app.quit",
                                        (const char *[]){"<Control>q", NULL});
  open_fonts_keep();
  preferences_follow(G_OBJECT(application));
  latin_keys_install();
  spoken_names_install();
}

AdwApplication *sarrus_application_new(void) {
  AdwApplication *application = adw_application_new(APP_ID, G_APPLICATION_HANDLES_OPEN);
  g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE…]"));
  g_application_set_resource_base_path(G_APPLICATION(application), RESOURCE_ROOT);
  g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
  g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
  g_signal_connect(application, "window-removed", G_CALLBACK(on_window_removed), NULL);
  g_signal_connect(application, "shutdown", G_CALLBACK(drafts_flush), NULL);
  g_signal_connect(application, "shutdown", G_CALLBACK(my_worksheet_flush), NULL);
  return application;
}
