#include "app/gallery/games-dialog.h"

#include "app/article/article-dialog.h"
#include "app/files/document-guard.h"
#include "app/files/document-open.h"
#include "app/files/recent.h"
#include "app/gallery/game-gallery.h"
#include "app/gallery/sample-shelves.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/option-row.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "base/i18n.h"
#include "catalog/catalog.h"

struct _SarrusGamesDialog {
  AdwWindow parent_instance;
  GtkStack *pages, *files;
  GtkFlowBox *gallery;
  GtkBox *classics, *samples;
  GtkListBox *recent;
  GtkWidget *no_recent, *switcher, *place_bar;
  AdwWindowTitle *game_title;
  GtkListBox *options;
  GtkLabel *explanation, *spec;
  SarrusSceneView *picture;

  Game *current; /* in the window */
  const Rules *rules;
  Game *game;                         /* NULL while the settings are refused */
  gboolean has_classics, has_samples; /* shelves are filled when they are first seen */
};

G_DEFINE_FINAL_TYPE(SarrusGamesDialog, sarrus_games_dialog, ADW_TYPE_WINDOW)

static char *read_spec(SarrusGamesDialog *self) {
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
  const Game *game = SARRUS_GAMES_DIALOG(data)->game;
  if (!game)
    return NULL;
  g_autoptr(Line) line = line_new(game);
  Board board = board_of(line);
  return board_scene(game->entry->figure, &board);
}

static void on_edit(SarrusGamesDialog *self) {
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

/* The window's own game stands for its family, so that its options are kept. */
static Game *game_of_family(SarrusGamesDialog *self, GVariant *spec) {
  g_autoptr(Game) named = catalog_game_new(g_variant_get_string(spec, NULL), NULL);
  return game_ref(named->rules == self->current->rules ? self->current : named);
}

static void customize(GtkWidget *widget, const char *action, GVariant *spec) {
  SarrusGamesDialog *self = SARRUS_GAMES_DIALOG(widget);
  g_autoptr(Game) game = game_of_family(self, spec);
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
  gtk_stack_set_visible_child_name(SARRUS_GAMES_DIALOG(widget)->pages, "gallery");
}

/* Returns the main window. The dialog goes first, so that no question is hidden behind it. */
static GtkWindow *leave(GtkWidget *dialog) {
  GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(dialog));
  gtk_window_destroy(GTK_WINDOW(dialog));
  return window;
}

static void finish(GtkWidget *dialog, Collection *collection) {
  document_replace(leave(dialog), contents_new(collection));
}

static void start(GtkWidget *widget, const char *action, GVariant *parameter) {
  finish(widget, collection_new(record_new(SARRUS_GAMES_DIALOG(widget)->game)));
}

static void play(GtkWidget *widget, const char *action, GVariant *spec) {
  g_autoptr(Game) game = catalog_game_new(g_variant_get_string(spec, NULL), NULL);
  finish(widget, collection_new(record_new(game)));
}

static void write_rules(GtkWidget *widget, const char *action, GVariant *parameter) {
  guint index = 0;
  while (!catalog_entry(index)->rules->is_written)
    index++;
  gtk_widget_activate_action(widget, "game.play", "s", catalog_entry(index)->rules->variants->spec);
}

static void open_sample(GtkWidget *widget, const char *action, GVariant *name) {
  finish(widget, sample_shelves_read(g_variant_get_string(name, NULL)));
}

static void check_article(GtkWidget *widget, const char *action, GVariant *spec) {
  g_autoptr(Game) game = game_of_family(SARRUS_GAMES_DIALOG(widget), spec);
  GtkWindow *window = leave(widget);
  sarrus_article_dialog_present(window, workspace_of(window)->session, game);
}

static void choose_file(GtkWidget *widget, const char *action, GVariant *parameter) {
  document_choose_and_open(leave(widget));
}

static void open_recent(GtkWidget *widget, const char *action, GVariant *uri) {
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
  document_open(leave(widget), file);
}

static void copy_spec(GtkWidget *widget, const char *action, GVariant *parameter) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), SARRUS_GAMES_DIALOG(widget)->game->name);
}

static gboolean fit(GtkWidget *dialog, GdkFrameClock *clock, gpointer data) {
  SarrusGamesDialog *self = SARRUS_GAMES_DIALOG(dialog);
  gboolean is_narrow = FALSE;
  g_object_get(self->switcher, "title-visible", &is_narrow, NULL);
  gtk_widget_set_visible(self->place_bar, is_narrow);
  return G_SOURCE_REMOVE;
}

/* Later, since the header folds while the dialog is being laid out, with no room left for a bar. */
static void refit(GtkWidget *dialog) {
  gtk_widget_add_tick_callback(dialog, fit, NULL, NULL);
}

static void fill_classics(SarrusGamesDialog *self) {
  if (!self->has_classics)
    sample_shelves_fill(self->classics, TRUE);
  self->has_classics = TRUE;
}

static void fill_samples(SarrusGamesDialog *self) {
  if (!self->has_samples)
    sample_shelves_fill(self->samples, FALSE);
  self->has_samples = TRUE;
}

static GtkWidget *recent_row_new(GFile *file) {
  g_autoptr(GFile) folder = file_known_folder(file);
  g_autofree char *uri = g_file_get_uri(file), *name = file_short_name(file);
  g_autofree char *place = folder ? g_file_get_parse_name(folder) : g_strdup("");
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                "title-lines", 1, "subtitle-lines", 1, NULL);
  g_object_set(row, "title", name, "subtitle", place, "action-target", g_variant_new_string(uri),
               "action-name", "game.recent", NULL);
  return row;
}

static void fill_recent(SarrusGamesDialog *self) {
  g_autoptr(GPtrArray) files = recent_files();
  for (guint i = 0; i < files->len; i++)
    gtk_list_box_append(self->recent, recent_row_new(files->pdata[i]));
  if (files->len == 0)
    gtk_stack_set_visible_child(self->files, self->no_recent);
}

void sarrus_games_dialog_present(GtkWindow *window) {
  SarrusGamesDialog *self = g_object_new(SARRUS_TYPE_GAMES_DIALOG, "transient-for", window, NULL);
  self->current = game_ref(sarrus_session_get_record(workspace_of(window)->session)->game);
  game_gallery_fill(self->gallery);
  fill_recent(self);
  show_gallery(GTK_WIDGET(self), NULL, NULL);
  dialogs_present(GTK_WINDOW(self), window);
  gtk_widget_child_focus(GTK_WIDGET(self->gallery), GTK_DIR_TAB_FORWARD);
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_GAMES_DIALOG(object)->game, game_unref);
  g_clear_pointer(&SARRUS_GAMES_DIALOG(object)->current, game_unref);
  G_OBJECT_CLASS(sarrus_games_dialog_parent_class)->finalize(object);
}

static void sarrus_games_dialog_class_init(SarrusGamesDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("games-dialog"));
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, pages);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, gallery);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, classics);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, samples);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, files);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, recent);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, no_recent);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, game_title);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, options);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, explanation);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, spec);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, picture);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, switcher);
  gtk_widget_class_bind_template_child(widget_class, SarrusGamesDialog, place_bar);
  gtk_widget_class_bind_template_callback(widget_class, refit);
  gtk_widget_class_bind_template_callback(widget_class, fill_classics);
  gtk_widget_class_bind_template_callback(widget_class, fill_samples);
  gtk_widget_class_install_action(widget_class, "game.write", NULL, write_rules);
  gtk_widget_class_install_action(widget_class, "game.sample", "s", open_sample);
  gtk_widget_class_install_action(widget_class, "game.article", "s", check_article);
  gtk_widget_class_install_action(widget_class, "game.open", NULL, choose_file);
  gtk_widget_class_install_action(widget_class, "game.recent", "s", open_recent);
  gtk_widget_class_install_action(widget_class, "game.play", "s", play);
  gtk_widget_class_install_action(widget_class, "game.customize", "s", customize);
  gtk_widget_class_install_action(widget_class, "game.gallery", NULL, show_gallery);
  gtk_widget_class_install_action(widget_class, "game.start", NULL, start);
  gtk_widget_class_install_action(widget_class, "game.copy-spec", NULL, copy_spec);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "game.open", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sarrus_games_dialog_init(SarrusGamesDialog *self) {
  static const SceneSource picture = {SCENE_FIT, build_picture};
  gtk_widget_init_template(GTK_WIDGET(self));
  sarrus_scene_view_set_source(self->picture, &picture, self);
}
