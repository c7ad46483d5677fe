#include "app/map/rules-panel.h"

#include <string.h>

#include "app/files/document-guard.h"
#include "app/map/picture-dialog.h"
#include "app/map/rules-form.h"
#include "app/map/rules-text.h"
#include "app/model/job.h"
#include "app/model/written-rules.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/resources.h"
#include "base/file-save.h"
#include "base/i18n.h"
#include "catalog/catalog.h"

struct _SarrusRulesPanel {
  AdwBin parent_instance;
  GtkToggleButton *form_button, *text_button;
  AdwBin *form_bin, *text_bin;
  GtkWidget *writing, *paint_button;
  GtkLabel *status, *warning, *explanation;
  GtkListBox *examples;
  SarrusRulesForm *form;
  SarrusRulesText *text;

  SarrusSession *session;
  const RulesEditor *editor; /* for which the form and the text were built */
  Game *game;                /* of the last text that made sense */
  JobRunner *counter;
  guint pending; /* the source that will read the text */
  char *faulty;  /* that of the record, as it was last seen */
  gboolean has_game, is_changing;

  /* Typing in one place is one step of the history, which each key takes back and makes anew. */
  gconstpointer place; /* the text, or a control of the form */
  guint typed_state;   /* of the history after that step, or 0 */
  Spot before_typing;
};

G_DEFINE_FINAL_TYPE(SarrusRulesPanel, sarrus_rules_panel, ADW_TYPE_BIN)

enum { PROP_HAS_GAME = 1 };

static void show_status(SarrusRulesPanel *self, const char *text, gboolean is_good) {
  g_autofree char *marked = g_strconcat(is_good ? "✓ " : "✕ ", text, NULL);
  job_runner_cancel(self->counter);
  gtk_label_set_text(self->status, marked);
  gtk_widget_set_css_classes(GTK_WIDGET(self->status),
                             (const char *[]){is_good ? "success" : "error", NULL});
}

static void show_warning(SarrusRulesPanel *self, const char *text) {
  g_autofree char *marked = g_strconcat("⚠ ", text, NULL);
  gtk_label_set_text(self->warning, marked);
  gtk_widget_set_visible(GTK_WIDGET(self->warning), text != NULL);
}

typedef struct {
  guint moves;
  GError *fault;
} Opening;

static void opening_free(gpointer data) {
  g_autofree Opening *opening = data;
  g_clear_error(&opening->fault);
}

static gpointer count_opening(const Job *job) {
  g_autoptr(Position) start = position_new(job->question);
  Opening *opening = g_new0(Opening, 1);
  if (position_check(start, &opening->fault))
    opening->moves = position_count_moves(start);
  return opening;
}

static void show_opening(gpointer owner, gpointer answer) {
  Opening *opening = answer;
  g_autofree char *count =
      g_strdup_printf(ngettext("%u move from the start", "%u moves from the start", opening->moves),
                      opening->moves);
  if (opening->fault)
    show_status(owner, opening->fault->message, FALSE);
  else
    show_status(owner, opening->moves ? count : _("The game is over at the start"),
                opening->moves > 0);
  opening_free(opening);
}

static void show_game(SarrusRulesPanel *self, const Game *game) {
  static const JobKind counting = {count_opening, show_opening, opening_free,
                                   (GDestroyNotify)game_unref, .seconds = NO_TIME_LIMIT};
  g_autoptr(Game) last = self->game;
  g_autofree char *explanation = game_explain(game);
  self->game = game_ref(game);
  gtk_label_set_text(self->explanation, explanation);
  if (!game->entry->editor)
    return;
  g_autofree char *warning = game->entry->editor->warn(game);
  show_warning(self, warning);
  sarrus_rules_pictures_set_game(sarrus_rules_text_get_pictures(self->text), game);
  job_runner_start(self->counter, job_new(&counting, NULL, game_ref(game)));
}

static const Workspace *find_workspace(SarrusRulesPanel *self) {
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  return GTK_IS_WINDOW(root) ? workspace_of(GTK_WINDOW(root)) : NULL;
}

static gboolean continues_typing(SarrusRulesPanel *self) {
  const Workspace *workspace = find_workspace(self);
  return self->typed_state &&
         self->typed_state == history_state(sarrus_session_get_history(self->session)) &&
         (!workspace || sarrus_document_is_unsaved(workspace->document));
}

static void adopt(SarrusRulesPanel *self, const Game *game, const char *faulty) {
  Spot old = sarrus_session_get_spot(self->session);
  History *history = sarrus_session_get_history(self->session);
  const GPtrArray *records = sarrus_session_get_collection(self->session)->records;
  guint count = records->len;
  if (g_str_equal(game->name, old.record->game->name) &&
      g_strcmp0(faulty, written_rules_faulty(old.record)) == 0)
    return;
  if (continues_typing(self))
    history_undo(history);
  else
    self->before_typing = old;
  guint state = history_state(history);
  Spot spot = written_rules_change(history, self->before_typing, game, faulty);
  self->typed_state = history_state(history) == state ? 0 : history_state(history);
  if (records->len > count)
    dialogs_toast(GTK_WIDGET(self), _("The record of the old rules is kept as another game"));
  self->is_changing = TRUE;
  sarrus_session_show(self->session, spot);
  self->is_changing = FALSE;
}

/* The game of the text; or NULL, and its mistake is shown. */
static Game *judge(SarrusRulesPanel *self, const char *text) {
  g_autoptr(GError) error = NULL;
  guint start = 0, end = 0;
  g_autofree char *spec = self->editor->spec_of(text, &start, &end, &error);
  Game *game = spec ? catalog_game_new(spec, &error) : NULL;
  if (!game) {
    sarrus_rules_text_underline(self->text, start, end);
    show_status(self, error->message, FALSE);
    show_warning(self, NULL);
  }
  return game;
}

static gboolean read_text(gpointer data) {
  SarrusRulesPanel *self = data;
  g_autofree char *text = sarrus_rules_text_dup(self->text);
  g_autoptr(Game) game = judge(self, text);
  self->pending = 0;
  if (game)
    show_game(self, g_str_equal(game->name, self->game->name) ? self->game : game);
  adopt(self, self->game, game ? NULL : text);
  return G_SOURCE_REMOVE;
}

/* One key may change the buffer twice, as when it replaces a selection. */
static void on_typing(SarrusRulesPanel *self) {
  if (!self->pending)
    self->pending = g_idle_add_full(G_PRIORITY_HIGH_IDLE, read_text, self, NULL);
}

static void type_in(SarrusRulesPanel *self, gconstpointer place) {
  if (!place || place != self->place)
    self->typed_state = 0;
  self->place = place;
}

static void on_answer(SarrusRulesPanel *self, GtkWidget *control) {
  type_in(self, control);
  g_autoptr(GError) error = NULL;
  g_autofree char *text = sarrus_rules_form_write(self->form, &error);
  if (text) {
    sarrus_rules_text_replace(self->text, text);
    return;
  }
  g_clear_handle_id(&self->pending, g_source_remove);
  show_status(self, error->message, FALSE);
}

static gboolean fill_form(SarrusRulesPanel *self) {
  g_autofree char *text = sarrus_rules_text_dup(self->text);
  return sarrus_rules_form_read(self->form, text);
}

static void on_view_chosen(SarrusRulesPanel *self) {
  if (!self->text)
    return;
  type_in(self, NULL);
  fill_form(self);
  on_typing(self);
}

/* A step of the history of its own. */
static void rewrite(SarrusRulesPanel *self, const char *text) {
  type_in(self, NULL);
  sarrus_rules_text_replace(self->text, text);
  g_clear_handle_id(&self->pending, g_source_remove);
  read_text(self);
  type_in(self, NULL);
  if (!fill_form(self))
    gtk_toggle_button_set_active(self->text_button, TRUE);
}

static void paint_line(SarrusRulesPanel *self, const PictureLine *line) {
  g_autofree char *text = sarrus_rules_text_dup(self->text);
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
  g_signal_connect_object(sarrus_picture_dialog_present(window, self->game, text, line), "written",
                          G_CALLBACK(rewrite), self, G_CONNECT_SWAPPED);
}

static void paint_move(SarrusRulesPanel *self) {
  paint_line(self, NULL);
}

static void on_example(SarrusRulesPanel *self, GtkListBoxRow *row) {
  g_auto(Form) form = {0};
  guint refused = FORM_NO_FIELD;
  self->editor->fill_example(&form, (guint)gtk_list_box_row_get_index(row));
  g_autofree char *text = self->editor->write_form(&form, &refused, NULL);
  rewrite(self, text);
}

/* Rules that are all of a document without a record's file are its save. Others are a copy. */
static gboolean is_whole_save(SarrusRulesPanel *self, GFile *file) {
  const Workspace *workspace = find_workspace(self);
  GFile *own = workspace ? sarrus_document_get_file(workspace->document) : NULL;
  return workspace && (!own || written_rules_is_file(own)) && written_rules_is_file(file) &&
         written_rules_are_all(sarrus_session_get_collection(self->session));
}

static void write_file(GFile *file, gpointer data) {
  SarrusRulesPanel *self = data;
  if (is_whole_save(self, file)) {
    document_guard_save_to(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), file);
    return;
  }
  char *text = sarrus_rules_text_dup(self->text);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  g_autoptr(GError) error = NULL;
  if (file_save(file, bytes, NULL, NULL, &error))
    dialogs_toast(GTK_WIDGET(self), _("The rules are saved"));
  else
    dialogs_error(GTK_WIDGET(self), _("The Rules Cannot Be Saved"), error->message);
}

static void save(SarrusRulesPanel *self) {
  g_autofree char *title = game_title(self->game);
  g_autofree char *name =
      g_strconcat(g_strdelimit(title, "/", '-'), ".", self->editor->suffix, NULL);
  dialogs_save_file(GTK_WIDGET(self), _("Save the Rules"), name, _("Rules"), self->editor->suffix,
                    write_file, self);
}

static void build_editor(SarrusRulesPanel *self, const RulesEditor *editor) {
  self->editor = editor;
  self->form = sarrus_rules_form_new(editor);
  self->text = sarrus_rules_text_new(editor);
  adw_bin_set_child(self->form_bin, GTK_WIDGET(self->form));
  adw_bin_set_child(self->text_bin, GTK_WIDGET(self->text));
  g_signal_connect_object(self->form, "changed", G_CALLBACK(on_answer), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(sarrus_rules_text_get_buffer(self->text), "changed",
                          G_CALLBACK(on_typing), self, G_CONNECT_SWAPPED);
  SarrusRulesPictures *pictures = sarrus_rules_text_get_pictures(self->text);
  g_signal_connect_object(pictures, "chosen", G_CALLBACK(paint_line), self, G_CONNECT_SWAPPED);
  g_object_bind_property(pictures, "visible", self->paint_button, "visible", G_BINDING_SYNC_CREATE);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->examples, 0));)
    gtk_list_box_remove(self->examples, GTK_WIDGET(row));
  for (const char *const *kind = editor->kinds; *kind; kind++) {
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", _(*kind), "activatable", TRUE, NULL);
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    gtk_list_box_append(self->examples, GTK_WIDGET(row));
  }
}

static void show_record(SarrusRulesPanel *self, const Record *record, gboolean is_new) {
  const RulesEditor *editor = record->game->entry->editor;
  type_in(self, NULL);
  gtk_widget_set_visible(self->writing, editor != NULL);
  if (editor && editor != self->editor)
    build_editor(self, editor);
  show_game(self, record->game);
  if (editor) {
    const char *text = written_rules_text(record);
    gtk_text_buffer_set_text(sarrus_rules_text_get_buffer(self->text), text, -1);
    gboolean fits = fill_form(self);
    if (!fits || is_new)
      gtk_toggle_button_set_active(fits ? self->form_button : self->text_button, TRUE);
    G_GNUC_UNUSED g_autoptr(Game) mended = self->faulty ? judge(self, text) : NULL;
  }
  g_clear_handle_id(&self->pending, g_source_remove);
}

static void on_change(SarrusRulesPanel *self, SessionChange change) {
  const Record *record = sarrus_session_get_record(self->session);
  if (change < SESSION_TEXT)
    return;
  const char *faulty = written_rules_faulty(record);
  if (change < SESSION_RECORD && g_strcmp0(faulty, self->faulty) == 0)
    return;
  g_free(self->faulty);
  self->faulty = g_strdup(faulty);
  if (!self->is_changing)
    show_record(self, record, change == SESSION_COLLECTION);
  self->has_game = !written_rules_lack_game(record);
  g_object_notify(G_OBJECT(self), "has-game");
}

void sarrus_rules_panel_set_session(SarrusRulesPanel *self, SarrusSession *session) {
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean(value, SARRUS_RULES_PANEL(object)->has_game);
}

static void dispose(GObject *object) {
  SarrusRulesPanel *self = SARRUS_RULES_PANEL(object);
  self->text = NULL;
  g_clear_handle_id(&self->pending, g_source_remove);
  g_clear_pointer(&self->counter, job_runner_free);
  g_clear_pointer(&self->game, game_unref);
  g_clear_pointer(&self->faulty, g_free);
  G_OBJECT_CLASS(sarrus_rules_panel_parent_class)->dispose(object);
}

static void sarrus_rules_panel_class_init(SarrusRulesPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->get_property = get_property;
  /* FALSE while no text has made sense, so that there is nothing to map. */
  g_object_class_install_property(G_OBJECT_CLASS(class), PROP_HAS_GAME,
                                  g_param_spec_boolean("has-game", NULL, NULL, TRUE,
                                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("rules-panel"));
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, form_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, text_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, form_bin);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, text_bin);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, writing);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, paint_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, status);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, warning);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, explanation);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, examples);
  gtk_widget_class_bind_template_callback(widget_class, on_view_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_example);
  gtk_widget_class_bind_template_callback(widget_class, paint_move);
  gtk_widget_class_bind_template_callback(widget_class, save);
}

static void sarrus_rules_panel_init(SarrusRulesPanel *self) {
  self->has_game = TRUE;
  self->counter = job_runner_new(self);
  gtk_widget_init_template(GTK_WIDGET(self));
}
