#include "app/model/workspace.h"

void workspace_attach(Workspace *workspace, GtkWindow *window) {
  g_object_set_data(G_OBJECT(window), "workspace", workspace);
}

const Workspace *workspace_of(GtkWindow *window) {
  return g_object_get_data(G_OBJECT(window), "workspace");
}

gboolean workspace_is_open(GtkWindow *window) {
  return workspace_of(window)->session && gtk_widget_get_visible(GTK_WIDGET(window));
}
