#include "app/gallery/new-game-dialog.h"

#include "app/gallery/game-gallery.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/option-row.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "base/i18n.h"
#include "catalog/catalog.h"

struct _SarrusNewGameDialog {
  AdwWindow parent_instance;
  GtkStack *pages;
  GtkFlowBox *gallery;
  AdwWindowTitle *game_title;
  GtkListBox *options;
  GtkLabel *explanation, *spec;
  SarrusSceneView *picture;

  Game *current; /* in the window */
  const Rules *rules;
  Game *game; /* NULL while the settings are refused */
  GameChosenFunc chosen;
  gpointer data;
};

G_DEFINE_FINAL_TYPE(SarrusNewGameDialog, sarrus_new_game_dialog, ADW_TYPE_WINDOW)

static char *read_spec(SarrusNewGameDialog *self) {
  GString *spec = g_string_append_c(g_string_new(self->rules->name), ':');
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->options, i)); i++) {
    g_autofree char *setting = sarrus_option_row_get_setting(SARRUS_OPTION_ROW(row));
    if (setting)
      g_string_append_printf(spec, "%s,", setting);
  }
  return g_string_free(spec, FALSE);
}

static Scene *build_picture(gpointer data, Rect view) {
  const Game *game = SARRUS_NEW_GAME_DIALOG(data)->game;
  if (!game)
    return NULL;
  g_autoptr(Line) line = line_new(game);
  Board board = board_of(line);
  return board_scene(game->entry->figure, &board);
}

static void on_edit(SarrusNewGameDialog *self) {
  g_autofree char *spec = read_spec(self);
  g_autoptr(GError) error = NULL;
  g_clear_pointer(&self->game, game_unref);
  self->game = catalog_game_new(spec, &error);
  g_autofree char *text = self->game ? game_explain(self->game) : g_strdup(error->message);
  gtk_label_set_label(self->explanation, text);
  gtk_widget_set_css_classes(GTK_WIDGET(self->explanation),
                             (const char *[]){self->game ? "body" : "error", NULL});
  sarrus_scene_view_refresh(self->picture);
  gtk_label_set_label(self->spec, self->game ? self->game->name : "");
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "game.start", self->game != NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "game.copy-spec", self->game != NULL);
}

static void customize(GtkWidget *widget, const char *action, GVariant *spec) {
  SarrusNewGameDialog *self = SARRUS_NEW_GAME_DIALOG(widget);
  g_autoptr(Game) named = catalog_game_new(g_variant_get_string(spec, NULL), NULL);
  const Game *game = named->rules == self->current->rules ? self->current : named;
  self->rules = game->rules;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->options, 0));)
    gtk_list_box_remove(self->options, GTK_WIDGET(row));
  for (const Option *option = self->rules->options; option && option->key; option++) {
    GtkWidget *row = sarrus_option_row_new(option, spec_value(game->spec, option->key));
    g_signal_connect_swapped(row, "changed", G_CALLBACK(on_edit), self);
    gtk_list_box_append(self->options, row);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->options),
                         gtk_list_box_get_row_at_index(self->options, 0) != NULL);
  adw_window_title_set_title(self->game_title, _(self->rules->family));
  gtk_stack_set_visible_child_name(self->pages, "options");
  on_edit(self);
}

static void show_gallery(GtkWidget *widget, const char *action, GVariant *parameter) {
  gtk_widget_action_set_enabled(widget, "game.start", FALSE);
  gtk_stack_set_visible_child_name(SARRUS_NEW_GAME_DIALOG(widget)->pages, "gallery");
}

static void finish(SarrusNewGameDialog *self, const Game *game) {
  g_autoptr(Game) kept = game_ref(game);
  GameChosenFunc chosen = self->chosen;
  gpointer data = self->data;
  /* First, so that a question about unsaved work is not hidden behind this dialog. */
  gtk_window_destroy(GTK_WINDOW(self));
  chosen(kept, data);
}

static void start(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusNewGameDialog *self = SARRUS_NEW_GAME_DIALOG(widget);
  finish(self, self->game);
}

static void play(GtkWidget *widget, const char *action, GVariant *spec) {
  g_autoptr(Game) game = catalog_game_new(g_variant_get_string(spec, NULL), NULL);
  finish(SARRUS_NEW_GAME_DIALOG(widget), game);
}

static void copy_spec(GtkWidget *widget, const char *action, GVariant *parameter) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget),
                         SARRUS_NEW_GAME_DIALOG(widget)->game->name);
}

void sarrus_new_game_dialog_present(GtkWindow *parent, const Game *current, GameChosenFunc chosen,
                                    gpointer data) {
  SarrusNewGameDialog *self =
      g_object_new(SARRUS_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);
  self->chosen = chosen;
  self->data = data;
  self->current = game_ref(current);
  game_gallery_fill(self->gallery);
  show_gallery(GTK_WIDGET(self), NULL, NULL);
  dialogs_present_gallery(GTK_WINDOW(self));
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_NEW_GAME_DIALOG(object)->game, game_unref);
  g_clear_pointer(&SARRUS_NEW_GAME_DIALOG(object)->current, game_unref);
  G_OBJECT_CLASS(sarrus_new_game_dialog_parent_class)->finalize(object);
}

static void sarrus_new_game_dialog_class_init(SarrusNewGameDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("new-game-dialog"));
  gtk_widget_class_bind_template_child(widget_class, SarrusNewGameDialog, pages);
  gtk_widget_class_bind_template_child(widget_class, SarrusNewGameDialog, gallery);
  gtk_widget_class_bind_template_child(widget_class, SarrusNewGameDialog, game_title);
  gtk_widget_class_bind_template_child(widget_class, SarrusNewGameDialog, options);
  gtk_widget_class_bind_template_child(widget_class, SarrusNewGameDialog, explanation);
  gtk_widget_class_bind_template_child(widget_class, SarrusNewGameDialog, spec);
  gtk_widget_class_bind_template_child(widget_class, SarrusNewGameDialog, picture);
  gtk_widget_class_install_action(widget_class, "game.play", "s", play);
  gtk_widget_class_install_action(widget_class, "game.customize", "s", customize);
  gtk_widget_class_install_action(widget_class, "game.gallery", NULL, show_gallery);
  gtk_widget_class_install_action(widget_class, "game.start", NULL, start);
  gtk_widget_class_install_action(widget_class, "game.copy-spec", NULL, copy_spec);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sarrus_new_game_dialog_init(SarrusNewGameDialog *self) {
  static const SceneSource picture = {SCENE_FIT, build_picture};
  gtk_widget_init_template(GTK_WIDGET(self));
  sarrus_scene_view_set_source(self->picture, &picture, self);
}
