#include "app/widgets/option-row.h"

#include "base/i18n.h"
#include "game/notation.h"

enum { SHORTEST_RANGE = 4 };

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

/* "1, 3, 5–9" for a list in normal form; a word as its title. */
static char *write_list(const Option *option, const char *value) {
  for (const OptionWord *word = option->words; word && word->word; word++)
    if (g_strcmp0(word->word, value) == 0)
      return g_strdup(_(word->title));
  g_auto(GStrv) items = g_strsplit(value ? value : "", "/", -1);
  GString *text = g_string_new(NULL);
  for (int at = 0; items[at]; at++) {
    int first = 0, next = 0, run = 1;
    notation_read_number(items[at], &first);
    while (items[at + run] && notation_read_number(items[at + run], &next) && next == first + run)
      run++;
    g_string_append_printf(text, "%s%s", at ? ", " : "", items[at]);
    if (run >= SHORTEST_RANGE) {
      at += run - 1;
      g_string_append_printf(text, "%s%s", first < 0 ? ".." : "–", items[at]);
    }
  }
  return g_string_free(text, FALSE);
}

static GtkWidget *create_list(const Option *option, const char *value) {
  GtkWidget *control = gtk_entry_new();
  g_autofree char *text = write_list(option, value);
  gtk_editable_set_text(GTK_EDITABLE(control), text);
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
    self->control = create_list(option, value);
  g_signal_connect_swapped(self->control,
                           GTK_IS_EDITABLE(self->control) ? "changed" : "notify::selected",
                           G_CALLBACK(on_edit), self);
  gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix(ADW_ACTION_ROW(self), self->control);
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(self), self->control);
  return GTK_WIDGET(self);
}

/* People part numbers with spaces and commas as readily as with the spec's slashes. A dash
 * that follows a space and touches a digit is a minus: "1 -3" is two numbers, and "1 - 3" a range.
 */
static char *join_items(const char *typed) {
  g_autoptr(GRegex) loose =
      g_regex_new("(?<=\\d)(\\s*(\\.\\.+|…)\\s*|\\s*[-–—−]\\s+)(?=\\S)", 0, 0, NULL);
  g_autofree char *tight = g_regex_replace_literal(loose, typed, -1, 0, "..", 0, NULL);
  g_auto(GStrv) items = g_strsplit_set(tight, " \t,;/", -1);
  GString *joined = g_string_new(NULL);
  for (char **item = items; *item; item++)
    if (**item)
      g_string_append_printf(joined, "%s%s", joined->len ? "/" : "", *item);
  return g_string_free(joined, FALSE);
}

/* A word may be typed as the start of its title: "any" for "Any number", in any language. */
static char *read_typed(const Option *option, const char *typed) {
  g_autofree char *folded = g_strstrip(g_utf8_casefold(typed, -1));
  for (const OptionWord *word = option->words; *folded && word && word->word; word++) {
    g_autofree char *title = g_utf8_casefold(_(word->title), -1);
    if (g_str_has_prefix(title, folded))
      return g_strdup(word->word);
  }
  return join_items(typed);
}

char *sarrus_option_row_get_setting(SarrusOptionRow *self) {
  g_autofree char *value =
      GTK_IS_EDITABLE(self->control)
          ? read_typed(self->option, gtk_editable_get_text(GTK_EDITABLE(self->control)))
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
