#include "app/map/rules-form.h"

#include "app/map/chooser.h"
#include "base/i18n.h"

struct _SarrusRulesForm {
  AdwBin parent_instance;
  const RulesEditor *editor;
  Form form;
  GtkWidget *note, *labels[FORM_MOST_FIELDS], *controls[FORM_MOST_FIELDS];
  gboolean filling;
};

G_DEFINE_FINAL_TYPE(SarrusRulesForm, sarrus_rules_form, ADW_TYPE_BIN)

static guint changed_signal;

static void on_answer(SarrusRulesForm *self, GtkWidget *answered) {
  if (self->filling)
    return;
  for (guint i = 0; i < self->editor->field_count; i++) {
    GtkWidget *control = self->controls[i];
    if (GTK_IS_DROP_DOWN(control)) {
      self->form.choices[i] = gtk_drop_down_get_selected(GTK_DROP_DOWN(control));
    } else if (control) {
      g_free(self->form.texts[i]);
      self->form.texts[i] = g_strdup(gtk_editable_get_text(GTK_EDITABLE(control)));
    }
  }
  g_signal_emit(self, changed_signal, 0, answered);
}

static void on_choice(SarrusRulesForm *self, GParamSpec *spec, GtkWidget *chooser) {
  on_answer(self, chooser);
}

static void mark(SarrusRulesForm *self, guint refused) {
  for (guint i = 0; i < self->editor->field_count; i++)
    if (self->controls[i])
      (i == refused ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->controls[i],
                                                                              "error");
}

char *sarrus_rules_form_write(SarrusRulesForm *self, GError **error) {
  guint refused = FORM_NO_FIELD;
  char *text = self->editor->write_form(&self->form, &refused, error);
  mark(self, refused);
  return text;
}

gboolean sarrus_rules_form_read(SarrusRulesForm *self, const char *text) {
  form_clear(&self->form);
  gboolean fits = self->editor->read_form(&self->form, text);
  self->filling = TRUE;
  for (guint i = 0; i < self->editor->field_count; i++) {
    GtkWidget *control = self->controls[i];
    gboolean is_asked = fits && self->editor->fields[i].kinds & 1U << self->form.kind;
    if (!control)
      continue;
    gtk_widget_set_visible(self->labels[i], is_asked);
    gtk_widget_set_visible(control, is_asked);
    if (GTK_IS_DROP_DOWN(control))
      gtk_drop_down_set_selected(GTK_DROP_DOWN(control), self->form.choices[i]);
    else
      gtk_editable_set_text(GTK_EDITABLE(control), self->form.texts[i] ? self->form.texts[i] : "");
  }
  self->filling = FALSE;
  mark(self, FORM_NO_FIELD);
  gtk_widget_set_visible(self->note, !fits);
  return fits;
}

static GtkWidget *create_control(SarrusRulesForm *self, const FormField *field) {
  if (!field->choices) {
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", field->hint ? _(field->hint) : NULL,
                     "width-chars", 6, "max-width-chars", 6, "hexpand", TRUE, NULL);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_answer), self);
    return entry;
  }
  GtkStringList *titles = gtk_string_list_new(NULL);
  for (const char *const *choice = field->choices; *choice; choice++)
    gtk_string_list_append(titles, _(*choice));
  GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(titles), NULL);
  chooser_let_shrink(GTK_DROP_DOWN(chooser));
  g_signal_connect_swapped(chooser, "notify::selected", G_CALLBACK(on_choice), self);
  return chooser;
}

SarrusRulesForm *sarrus_rules_form_new(const RulesEditor *editor) {
  SarrusRulesForm *self = g_object_new(SARRUS_TYPE_RULES_FORM, NULL);
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "margin-top", 4, "margin-bottom",
                               10, "margin-start", 12, "margin-end", 10, NULL);
  self->editor = editor;
  self->note = g_object_new(
      GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "margin-top", 6, "max-width-chars", 20,
      "hexpand", TRUE, "label",
      _("These rules do not fit the form. Change them as text, or start from an example."), NULL);
  gtk_grid_attach(grid, self->note, 0, -1, 1, 1);
  for (guint i = 0; i < editor->field_count; i++) {
    if (!editor->fields[i].label)
      continue;
    self->controls[i] = create_control(self, &editor->fields[i]);
    self->labels[i] =
        g_object_new(GTK_TYPE_LABEL, "label", _(editor->fields[i].label), "xalign", 0.0, "wrap",
                     TRUE, "margin-top", 4, "mnemonic-widget", self->controls[i], NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->controls[i]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(editor->fields[i].label), -1);
    /* Side by side they would leave an answer no room in a narrow panel. */
    gtk_widget_add_css_class(self->labels[i], "caption");
    gtk_grid_attach(grid, self->labels[i], 0, 2 * (int)i, 1, 1);
    gtk_grid_attach(grid, self->controls[i], 0, 2 * (int)i + 1, 1, 1);
  }
  gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){"card", "rules-form", NULL});
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(grid));
  return self;
}

static gboolean swallow(GtkWidget *widget, GVariant *arguments, gpointer data) {
  return TRUE;
}

static void dispose(GObject *object) {
  SARRUS_RULES_FORM(object)->filling = TRUE;
  form_clear(&SARRUS_RULES_FORM(object)->form);
  G_OBJECT_CLASS(sarrus_rules_form_parent_class)->dispose(object);
}

static void sarrus_rules_form_class_init(SarrusRulesFormClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  /* An entry lets these pass, and the window would go to another game. */
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_Page_Up, 0, swallow, NULL);
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_Page_Down, 0, swallow, NULL);
  changed_signal = g_signal_new("changed", SARRUS_TYPE_RULES_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
}

static void sarrus_rules_form_init(SarrusRulesForm *self) {
}
