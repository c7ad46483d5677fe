#include "app/map/rules-panel.h"

#include <string.h>

#include "app/map/rules-form.h"
#include "app/map/rules-text.h"
#include "app/model/job.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/resources.h"
#include "base/file-save.h"
#include "base/i18n.h"
#include "catalog/catalog.h"

struct _SarrusRulesPanel {
  AdwBin parent_instance;
  GtkToggleButton *form_button, *text_button;
  AdwBin *form_bin, *text_bin;
  GtkWidget *writing;
  GtkLabel *status, *explanation;
  GtkListBox *examples;
  SarrusRulesForm *form;
  SarrusRulesText *text;

  SarrusSession *session;
  const RulesEditor *editor; /* for which the form and the text were built */
  Game *game;                /* of the last text that made sense */
  JobRunner *counter;
  guint pending; /* the source that will read the text */
};

G_DEFINE_FINAL_TYPE(SarrusRulesPanel, sarrus_rules_panel, ADW_TYPE_BIN)

static void show_status(SarrusRulesPanel *self, const char *text, gboolean is_good) {
  g_autofree char *marked = g_strconcat(is_good ? "✓ " : "✕ ", text, NULL);
  job_runner_cancel(self->counter);
  gtk_label_set_text(self->status, marked);
  gtk_widget_set_css_classes(GTK_WIDGET(self->status),
                             (const char *[]){is_good ? "success" : "error", NULL});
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
  if (game->entry->editor)
    job_runner_start(self->counter, job_new(&counting, NULL, game_ref(game)));
}

static void adopt(SarrusRulesPanel *self, const Game *game) {
  Spot old = sarrus_session_get_spot(self->session);
  History *history = sarrus_session_get_history(self->session);
  Record *record = record_new(game);
  Spot fresh = {record, record->root};
  if (record_is_blank(old.record)) {
    history_replace_record(history, old, fresh);
  } else {
    history_add_record(history, record);
    dialogs_toast(GTK_WIDGET(self), _("The record of the old rules is kept as another game"));
  }
  sarrus_session_show(self->session, fresh);
}

static gboolean read_text(gpointer data) {
  SarrusRulesPanel *self = data;
  g_autofree char *text = sarrus_rules_text_dup(self->text);
  g_autoptr(GError) error = NULL;
  guint start = 0, end = 0;
  g_autofree char *spec = self->editor->spec_of(text, &start, &end, &error);
  g_autoptr(Game) game = spec ? catalog_game_new(spec, &error) : NULL;
  self->pending = 0;
  if (!game) {
    sarrus_rules_text_underline(self->text, start, end);
    show_status(self, error->message, FALSE);
  } else if (g_str_equal(game->name, self->game->name)) {
    show_game(self, self->game);
  } else {
    show_game(self, game);
    adopt(self, game);
  }
  return G_SOURCE_REMOVE;
}

/* One key may change the buffer twice, as when it replaces a selection. */
static void on_typing(SarrusRulesPanel *self) {
  if (!self->pending)
    self->pending = g_idle_add_full(G_PRIORITY_HIGH_IDLE, read_text, self, NULL);
}

static void on_answer(SarrusRulesPanel *self) {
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
  fill_form(self);
  on_typing(self);
}

static void on_example(SarrusRulesPanel *self, GtkListBoxRow *row) {
  g_auto(Form) form = {0};
  guint refused = FORM_NO_FIELD;
  self->editor->fill_example(&form, (guint)gtk_list_box_row_get_index(row));
  g_autofree char *text = self->editor->write_form(&form, &refused, NULL);
  sarrus_rules_text_replace(self->text, text);
  fill_form(self);
}

static void write_file(GFile *file, gpointer data) {
  SarrusRulesPanel *self = data;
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
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->examples, 0));)
    gtk_list_box_remove(self->examples, GTK_WIDGET(row));
  for (const char *const *kind = editor->kinds; *kind; kind++) {
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", _(*kind), "activatable", TRUE, NULL);
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    gtk_list_box_append(self->examples, GTK_WIDGET(row));
  }
}

static void on_change(SarrusRulesPanel *self, SessionChange change) {
  const Game *game = sarrus_session_get_record(self->session)->game;
  const RulesEditor *editor = game->entry->editor;
  if (change < SESSION_RECORD || (change == SESSION_RECORD && game == self->game))
    return;
  show_game(self, game);
  gtk_widget_set_visible(self->writing, editor != NULL);
  if (editor && editor != self->editor)
    build_editor(self, editor);
  if (editor) {
    gtk_text_buffer_set_text(sarrus_rules_text_get_buffer(self->text), editor->text_of(game), -1);
    gboolean fits = fill_form(self);
    if (!fits || change == SESSION_COLLECTION)
      gtk_toggle_button_set_active(fits ? self->form_button : self->text_button, TRUE);
  }
  g_clear_handle_id(&self->pending, g_source_remove);
}

void sarrus_rules_panel_set_session(SarrusRulesPanel *self, SarrusSession *session) {
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void dispose(GObject *object) {
  SarrusRulesPanel *self = SARRUS_RULES_PANEL(object);
  self->text = NULL;
  g_clear_handle_id(&self->pending, g_source_remove);
  g_clear_pointer(&self->counter, job_runner_free);
  g_clear_pointer(&self->game, game_unref);
  G_OBJECT_CLASS(sarrus_rules_panel_parent_class)->dispose(object);
}

static void sarrus_rules_panel_class_init(SarrusRulesPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("rules-panel"));
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, form_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, text_button);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, form_bin);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, text_bin);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, writing);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, status);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, explanation);
  gtk_widget_class_bind_template_child(widget_class, SarrusRulesPanel, examples);
  gtk_widget_class_bind_template_callback(widget_class, on_view_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_example);
  gtk_widget_class_bind_template_callback(widget_class, save);
}

static void sarrus_rules_panel_init(SarrusRulesPanel *self) {
  self->counter = job_runner_new(self);
  gtk_widget_init_template(GTK_WIDGET(self));
}
