#include "app/widgets/option-row.h"

#include "base/i18n.h"
#include "game/notation.h"

struct _SarrusOptionRow {
  AdwActionRow parent_instance;
  const Option *option;
  GtkWidget *control;
};

G_DEFINE_FINAL_TYPE(SarrusOptionRow, sarrus_option_row, ADW_TYPE_ACTION_ROW)

static void on_edit(SarrusOptionRow *self) {
  g_signal_emit_by_name(self, "changed");
}

static GtkWidget *create_choice(const Option *option, const char *value) {
  GtkStringList *titles = gtk_string_list_new(NULL);
  guint selected = 0;
  for (guint i = 0; option->words[i].word; i++) {
    gtk_string_list_append(titles, _(option->words[i].title));
    selected = g_strcmp0(option->words[i].word, value) == 0 ? i : selected;
  }
  GtkWidget *control = gtk_drop_down_new(G_LIST_MODEL(titles), NULL);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(control), selected);
  return control;
}

static GtkWidget *create_number(const Option *option, const char *value) {
  GtkWidget *control = gtk_spin_button_new_with_range(option->least, option->most, 1);
  int number = option->least;
  notation_read_number(value ? value : "", &number);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), number);
  return control;
}

static GtkWidget *create_list(const char *value) {
  GtkWidget *control = gtk_entry_new();
  g_autofree char *spaced = g_strdelimit(g_strdup(value ? value : ""), "/", ' ');
  gtk_editable_set_text(GTK_EDITABLE(control), spaced);
  gtk_editable_set_width_chars(GTK_EDITABLE(control), 18);
  gtk_entry_set_activates_default(GTK_ENTRY(control), TRUE);
  return control;
}

GtkWidget *sarrus_option_row_new(const Option *option, const char *value) {
  SarrusOptionRow *self =
      g_object_new(SARRUS_TYPE_OPTION_ROW, "title", _(option->title), "subtitle",
                   option->hint ? _(option->hint) : "", "focusable", FALSE, NULL);
  self->option = option;
  if (option->kind == OPTION_CHOICE)
    self->control = create_choice(option, value);
  else if (option->kind == OPTION_NUMBER && !option->words)
    self->control = create_number(option, value);
  else
    self->control = create_list(value);
  g_signal_connect_swapped(self->control,
                           GTK_IS_EDITABLE(self->control) ? "changed" : "notify::selected",
                           G_CALLBACK(on_edit), self);
  gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix(ADW_ACTION_ROW(self), self->control);
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(self), self->control);
  return GTK_WIDGET(self);
}

/* People part numbers with spaces and commas as readily as with the spec's slashes. */
static char *join_items(const char *typed) {
  g_auto(GStrv) items = g_strsplit_set(typed, " \t,;/", -1);
  GString *joined = g_string_new(NULL);
  for (char **item = items; *item; item++)
    if (**item)
      g_string_append_printf(joined, "%s%s", joined->len ? "/" : "", *item);
  return g_string_free(joined, FALSE);
}

char *sarrus_option_row_get_setting(SarrusOptionRow *self) {
  g_autofree char *value =
      GTK_IS_EDITABLE(self->control)
          ? join_items(gtk_editable_get_text(GTK_EDITABLE(self->control)))
          : g_strdup(
                self->option->words[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control))].word);
  return *value ? g_strdup_printf("%s=%s", self->option->key, value) : NULL;
}

static void sarrus_option_row_class_init(SarrusOptionRowClass *class) {
  g_signal_new("changed", SARRUS_TYPE_OPTION_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void sarrus_option_row_init(SarrusOptionRow *self) {
}
