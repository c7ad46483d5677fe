#include "app/report/report-option-row.h"

#include "base/i18n.h"
#include "export/values.h"

/* A list of choices goes under its title if the two together have more letters than this. */
enum { MOST_LETTERS_IN_LINE = 23, MOST_BYTES_IN_LETTER = 4 };

struct _SarrusReportOptionRow {
  GtkListBoxRow parent;
  const ExportOption *option;
  GtkWidget *control;
};

G_DEFINE_FINAL_TYPE(SarrusReportOptionRow, sarrus_report_option_row, GTK_TYPE_LIST_BOX_ROW)

static void on_edit(SarrusReportOptionRow *self) {
  g_signal_emit_by_name(self, "changed");
}

/* The wheel is for scrolling the panel, and must not change a number that passes under it. */
static void ignore_wheel(GtkWidget *button) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(button);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
}

static gboolean write_automatic(GtkSpinButton *button) {
  if (gtk_spin_button_get_value_as_int(button) != 0)
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(button), C_("number", "Auto"));
  return TRUE;
}

static int read_automatic(GtkSpinButton *button, double *value) {
  *value = 0;
  return g_str_equal(gtk_editable_get_text(GTK_EDITABLE(button)), C_("number", "Auto"));
}

/* Where a number is 0 by default, 0 leaves the choice to the figure. */
static void name_zero(GtkSpinButton *button) {
  gtk_spin_button_set_numeric(button, FALSE);
  g_signal_connect(button, "output", G_CALLBACK(write_automatic), NULL);
  g_signal_connect(button, "input", G_CALLBACK(read_automatic), NULL);
  write_automatic(button);
}

static GtkWidget *create_control(const ExportOption *option) {
  if (option->type == EXPORT_SWITCH)
    return gtk_switch_new();
  if (option->type == EXPORT_TEXT)
    return g_object_new(GTK_TYPE_ENTRY, "max-length", (PRINT_TEXT_SIZE - 1) / MOST_BYTES_IN_LETTER,
                        NULL);
  if (option->type == EXPORT_NUMBER) {
    GtkWidget *button = gtk_spin_button_new_with_range(option->least, option->most, 1);
    gtk_editable_set_width_chars(GTK_EDITABLE(button), 4);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(button), 4);
    ignore_wheel(button);
    if (option->fallback == 0)
      name_zero(GTK_SPIN_BUTTON(button));
    return button;
  }
  GtkStringList *titles = gtk_string_list_new(NULL);
  for (const OptionWord *word = option->words; word->word; word++)
    gtk_string_list_append(titles, _(word->title));
  return gtk_drop_down_new(G_LIST_MODEL(titles), NULL);
}

static gboolean needs_own_line(const ExportOption *option) {
  glong longest = 0;
  for (const OptionWord *word = option->words; word && word->word; word++)
    longest = MAX(longest, g_utf8_strlen(_(word->title), -1));
  return option->type == EXPORT_TEXT ||
         (longest > 0 && longest + g_utf8_strlen(_(option->title), -1) > MOST_LETTERS_IN_LINE);
}

GtkWidget *sarrus_report_option_row_new(const ExportOption *option) {
  static const char *const signals[] = {[EXPORT_SWITCH] = "notify::active",
                                        [EXPORT_CHOICE] = "notify::selected",
                                        [EXPORT_NUMBER] = "value-changed",
                                        [EXPORT_TEXT] = "changed"};
  SarrusReportOptionRow *self =
      g_object_new(SARRUS_TYPE_REPORT_OPTION_ROW, "tooltip-text", _(option->help), "activatable",
                   FALSE, "focusable", FALSE, NULL);
  self->option = option;
  self->control = create_control(option);
  GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", _(option->title), "xalign", 0.0, "wrap",
                                  TRUE, "hexpand", TRUE, NULL);
  GtkWidget *box = gtk_box_new(
      needs_own_line(option) ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_set_name(self->control, option->flag);
  gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(option->title), -1);
  g_signal_connect_swapped(self->control, signals[option->type], G_CALLBACK(on_edit), self);
  gtk_box_append(GTK_BOX(box), title);
  gtk_box_append(GTK_BOX(box), self->control);
  gtk_widget_add_css_class(box, "report-option");
  gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(self), box);
  return GTK_WIDGET(self);
}

void sarrus_report_option_row_show(SarrusReportOptionRow *self, const PrintOptions *options) {
  if (self->option->type == EXPORT_TEXT) {
    g_autofree char *text = export_option_write(self->option, options);
    /* Setting it anew would move the cursor. */
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(self->control))))
      gtk_editable_set_text(GTK_EDITABLE(self->control), text);
    return;
  }
  int value = export_option_get(self->option, options);
  if (self->option->type == EXPORT_SWITCH)
    gtk_switch_set_active(GTK_SWITCH(self->control), value);
  else if (self->option->type == EXPORT_CHOICE)
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control), (guint)value);
  else
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->control), value);
}

void sarrus_report_option_row_read(SarrusReportOptionRow *self, PrintOptions *options) {
  const ExportOption *option = self->option;
  GtkWidget *control = self->control;
  if (option->type == EXPORT_TEXT)
    export_option_read(option, options, gtk_editable_get_text(GTK_EDITABLE(control)), NULL);
  else if (option->type == EXPORT_SWITCH)
    export_option_set(option, options, gtk_switch_get_active(GTK_SWITCH(control)));
  else if (option->type == EXPORT_CHOICE)
    export_option_set(option, options, (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(control)));
  else
    export_option_set(option, options, gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control)));
}

static void sarrus_report_option_row_class_init(SarrusReportOptionRowClass *class) {
  g_signal_new("changed", SARRUS_TYPE_REPORT_OPTION_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void sarrus_report_option_row_init(SarrusReportOptionRow *self) {
}
