#include "app/explore/info-dialog.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/option-row.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "record/correction.h"
#include "record/record-file.h"

struct _SarrusInfoDialog {
  AdwWindow parent_instance;
  GtkEditable *name, *first, *second;
  GtkListBox *rows;
  SarrusSession *session;
};

G_DEFINE_FINAL_TYPE(SarrusInfoDialog, sarrus_info_dialog, ADW_TYPE_WINDOW)

static Game *chosen_correction(SarrusInfoDialog *self, const Game *game, GError **error) {
  if (game->rules->is_written)
    return game_ref(game);
  g_autoptr(GString) spec = g_string_append_c(g_string_new(game->rules->name), ':');
  for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows)); row;
       row = gtk_widget_get_next_sibling(row)) {
    g_autofree char *setting =
        SARRUS_IS_OPTION_ROW(row) ? sarrus_option_row_get_setting(SARRUS_OPTION_ROW(row)) : NULL;
    if (setting)
      g_string_append_printf(spec, "%s,", setting);
  }
  return catalog_game_new(spec->str, error);
}

/* `here` goes on to the corrected record, if there is to be one. */
static void correct(SarrusInfoDialog *self, Spot *here, GError **error) {
  g_autoptr(Game) correction = chosen_correction(self, here->record->game, error);
  if (!correction || !correction_changes(correction, here->record->game))
    return;
  Spot twin = *here;
  twin.record = correction_of_record(here->record, correction, &catalog_games, &twin.node, error);
  if (!twin.record)
    return;
  history_replace_record(sarrus_session_get_history(self->session), *here, twin);
  *here = twin;
}

static void apply(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusInfoDialog *self = SARRUS_INFO_DIALOG(widget);
  History *history = sarrus_session_get_history(self->session);
  Spot here = sarrus_session_get_spot(self->session);
  g_autoptr(GError) error = NULL;
  correct(self, &here, &error);
  if (error) {
    dialogs_error(widget, _("The Rule Cannot Be Changed"), error->message);
    return;
  }
  Spot root = {here.record, here.record->root};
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
  const Game *game = sarrus_session_get_record(session)->game;
  self->session = session;
  for (const Option *option = game->rules->options; option && option->key; option++)
    if (option->is_correctable)
      gtk_list_box_append(self->rows,
                          sarrus_option_row_new(option, spec_value(game->spec, option->key)));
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
  gtk_widget_class_bind_template_child(widget_class, SarrusInfoDialog, rows);
  gtk_widget_class_bind_template_callback(widget_class, on_enter);
  gtk_widget_class_install_action(widget_class, "info.apply", NULL, apply);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sarrus_info_dialog_init(SarrusInfoDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
