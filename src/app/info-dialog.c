#include "app/info-dialog.h"

#include "app/resources.h"

struct _SarrusInfoDialog {
  AdwWindow parent_instance;
  GtkEditable *name, *first, *second;
  SarrusSession *session;
};

G_DEFINE_FINAL_TYPE(SarrusInfoDialog, sarrus_info_dialog, ADW_TYPE_WINDOW)

static void apply(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusInfoDialog *self = SARRUS_INFO_DIALOG(widget);
  History *history = sarrus_session_get_history(self->session);
  Spot here = sarrus_session_get_spot(self->session), root = {here.record, here.record->root};
  history_part_typing(history);
  history_set_text(history, root, PROPERTY_TITLE, gtk_editable_get_text(self->name));
  history_set_text(history, root, PROPERTY_FIRST_PLAYER, gtk_editable_get_text(self->first));
  history_set_text(history, root, PROPERTY_SECOND_PLAYER, gtk_editable_get_text(self->second));
  sarrus_session_show(self->session, here);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void on_enter(GtkWidget *dialog) {
  apply(dialog, NULL, NULL);
}

void sarrus_info_dialog_present(GtkWindow *parent, SarrusSession *session) {
  SarrusInfoDialog *self = g_object_new(SARRUS_TYPE_INFO_DIALOG, "transient-for", parent, NULL);
  const Node *root = sarrus_session_get_record(session)->root;
  self->session = session;
  gtk_editable_set_text(self->name, node_text(root, PROPERTY_TITLE));
  gtk_editable_set_text(self->first, node_text(root, PROPERTY_FIRST_PLAYER));
  gtk_editable_set_text(self->second, node_text(root, PROPERTY_SECOND_PLAYER));
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
  gtk_window_present(GTK_WINDOW(self));
}

static void sarrus_info_dialog_class_init(SarrusInfoDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("info-dialog"));
  gtk_widget_class_bind_template_child(widget_class, SarrusInfoDialog, name);
  gtk_widget_class_bind_template_child(widget_class, SarrusInfoDialog, first);
  gtk_widget_class_bind_template_child(widget_class, SarrusInfoDialog, second);
  gtk_widget_class_bind_template_callback(widget_class, on_enter);
  gtk_widget_class_install_action(widget_class, "info.apply", NULL, apply);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sarrus_info_dialog_init(SarrusInfoDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
