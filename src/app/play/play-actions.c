#include "app/play/play-actions.h"

#include "app/model/play-match.h"
#include "app/play/play-dialog.h"

static void start(GSimpleAction *action, GVariant *parameter, gpointer window) {
  sarrus_play_dialog_present(window, workspace_of(window)->session);
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer window) {
  sarrus_match_hint(sarrus_match_of(workspace_of(window)->session));
}

void play_actions_install(GtkWindow *window) {
  static const GActionEntry entries[] = {{"start", start}, {"hint", hint}};
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), window);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "play", G_ACTION_GROUP(group));
}
