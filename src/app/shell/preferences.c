#include "app/shell/preferences.h"

#include "app/model/board-look.h"
#include "app/model/budget.h"
#include "app/model/settings.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/resources.h"

enum { MEBIBYTE = 1 << 20, LEAST_MEBIBYTES = 128 };

/* Every core, and three quarters of the machine's memory. */
static EngineLimits most_limits(void) {
  EngineLimits most = engine_machine_limits(G_MAXSIZE / 3);
  most.memory *= 3;
  return most;
}

/* The settings may have come from a larger machine. */
static void apply(GSettings *settings) {
  EngineLimits total = budget_default(), most = most_limits();
  guint threads = g_settings_get_uint(settings, "threads");
  gsize mebibytes = g_settings_get_uint(settings, "memory");
  if (threads)
    total.threads = MIN(threads, most.threads);
  if (mebibytes)
    total.memory = MIN(MAX(mebibytes, LEAST_MEBIBYTES), most.memory / MEBIBYTE) * MEBIBYTE;
  budget_set_total(total);
  budget_set_seconds(g_settings_get_uint(settings, "seconds"));
}

void preferences_follow(GObject *owner) {
  GSettings *settings = settings_new();
  g_object_set_data_full(owner, "preferences", settings, g_object_unref);
  g_signal_connect(settings, "changed", G_CALLBACK(apply), NULL);
  apply(settings);
}

static void store(GtkSpinButton *spin, const char *key) {
  g_autoptr(GSettings) settings = settings_new();
  g_settings_set_uint(settings, key, (guint)gtk_spin_button_get_value_as_int(spin));
}

/* Not a binding, since the setting 0 is shown as the number that it stands for. */
static void connect_spin(GtkBuilder *builder, const char *key, gsize least, gsize most,
                         gsize value) {
  GtkSpinButton *spin = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, key));
  gtk_spin_button_set_range(spin, (double)least, (double)MAX(least, most));
  gtk_spin_button_set_value(spin, (double)value);
  g_signal_connect(spin, "value-changed", G_CALLBACK(store), (gpointer)key);
}

void preferences_present(GtkWindow *parent) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TEMPLATE("preferences"));
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
  EngineLimits total = budget_total(), most = most_limits();
  connect_spin(builder, "seconds", 1, 600, (gsize)budget_seconds(USUAL_SECONDS));
  connect_spin(builder, "threads", 1, most.threads, total.threads);
  connect_spin(builder, "memory", LEAST_MEBIBYTES, most.memory / MEBIBYTE, total.memory / MEBIBYTE);
  gtk_widget_insert_action_group(GTK_WIDGET(dialog), "look", board_look_actions());
  gtk_window_set_transient_for(dialog, parent);
  dialogs_present(dialog, parent);
}
