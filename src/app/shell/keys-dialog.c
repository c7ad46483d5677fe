#include "app/shell/keys-dialog.h"

#include "app/widgets/dialogs.h"
#include "base/i18n.h"

/* A row without keys is a heading. Alternatives are parted by spaces, and a range by dots. */
static const struct {
  const char *title, *keys;
} rows[] = {
    {N_("Getting about")},
    {N_("Explore, Strategy or Report"), "<Alt>1...3"},
    {N_("The map of a game of numbers"), "<Alt>4"},
    {N_("The next or the previous control"), "Tab <Shift>Tab"},
    {N_("Inside a board, a list or the tree"), "Left Right Up Down"},
    {N_("Press what has the focus"), "Return"},
    {N_("The left or the right panel"), "F9 <Shift>F9"},
    {N_("Main menu"), "F10"},
    {N_("Going through a game")},
    {N_("One move back or forward"), "Left Right"},
    {N_("Another variation"), "Up Down"},
    {N_("Another fork"), "<Shift>Left <Shift>Right"},
    {N_("The start or the end"), "Home End"},
    {N_("Another game of the file"), "Page_Up Page_Down"},
    {N_("Playing")},
    {N_("Type a move"), "1...9 a...z"},
    {N_("The best move"), "space"},
    {N_("Cancel, or stop the solver"), "Escape"},
    {N_("Hide answers"), "<Control>h"},
    {N_("Play the computer"), "<Control>g"},
    {N_("Hint"), "F3"},
    {N_("Try the problem again"), "F4"},
    {N_("Present to a class"), "F11"},
    {N_("Five in a row")},
    {N_("Move about the board"), "<Alt>Left <Alt>Right"},
    {N_("Move up or down the board"), "<Alt>Up <Alt>Down"},
    {N_("Zoom in or out"), "<Control>plus <Control>minus"},
    {N_("Show the whole play"), "<Control>0"},
    {N_("Show Proof"), "F6"},
    {N_("Editing")},
    {N_("The menu of a move in the list"), "Menu <Shift>F10"},
    {N_("Write a comment"), "F2"},
    {N_("Analyse the game"), "F5"},
    {N_("Add the best line"), "<Control>b"},
    {N_("Make the main line"), "<Control>m"},
    {N_("Move a variation"), "<Control>Up <Control>Down"},
    {N_("Delete from here"), "Delete"},
    {N_("Game Details"), "<Control>i"},
    {N_("Undo or redo"), "<Control>z <Control>y"},
    {N_("Copy or paste moves"), "<Control>c <Control>v"},
    {N_("Copy moves with subscripts"), "<Control><Shift>c"},
    {N_("Copy moves as LaTeX"), "<Control><Alt>c"},
    {N_("Files and windows")},
    {N_("Games, samples and files"), "<Control>n"},
    {N_("Open or save"), "<Control>o <Control>s"},
    {N_("Save As"), "<Control><Shift>s"},
    {N_("Export a figure"), "<Control>e"},
    {N_("Copy or print the figure"), "<Control>c <Control>p"},
    {N_("Add to my worksheet, or edit it"), "<Control>d <Control><Shift>e"},
    {N_("Open a new window"), "<Control><Shift>n"},
    {N_("Close the window, or quit"), "<Control>w <Control>q"},
    {N_("Preferences"), "<Control>comma"},
    {N_("Keyboard Shortcuts"), "<Control>question"},
    {N_("Help"), "F1"},
};

static char *spell_out(const char *keys) {
  g_auto(GStrv) words = g_regex_split_simple("( |\\.\\.\\.)", keys, 0, 0);
  GString *text = g_string_new(NULL);
  for (char **word = words; *word; word++) {
    guint key = 0;
    GdkModifierType modifiers = 0;
    gboolean is_key = gtk_accelerator_parse(*word, &key, &modifiers);
    g_autofree char *name = is_key ? gtk_accelerator_get_label(key, modifiers) : NULL;
    g_string_append(text, is_key ? name : **word == ' ' ? ", " : "–");
  }
  return g_string_free(text, FALSE);
}

static GtkWidget *row_new(const char *title, const char *keys) {
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
  GtkWidget *label = gtk_shortcut_label_new(keys);
  g_autofree char *spoken = spell_out(keys);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken,
                                 -1);
  gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
  return row;
}

void keys_dialog_present(GtkWindow *parent) {
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
  AdwPreferencesGroup *group = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    if (rows[i].keys) {
      adw_preferences_group_add(group, row_new(_(rows[i].title), rows[i].keys));
    } else {
      group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(rows[i].title), NULL);
      adw_preferences_page_add(page, group);
    }
  }
  GtkWindow *dialog = g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"),
                                   "transient-for", parent, "destroy-with-parent", TRUE,
                                   "search-enabled", FALSE, "default-height", 560, NULL);
  adw_preferences_window_add(ADW_PREFERENCES_WINDOW(dialog), page);
  dialogs_present(dialog, parent);
}
