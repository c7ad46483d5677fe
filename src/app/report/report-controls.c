#include "app/report/report-controls.h"

#include "app/report/report-option-row.h"
#include "app/report/report-settings.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "export/presets.h"
#include "export/values.h"
#include "figures/print/worksheet.h"

struct _SarrusReportControls {
  AdwBin parent;
  GtkDropDown *kind, *format;
  GtkBox *presets;
  AdwActionRow *strategy;
  GtkListBox *file, *content, *layers, *look;
  GtkWidget *layers_group, *worksheet;

  GPtrArray *rows; /* in the order of the table */
  Game *game;
  PrintOptions options;
  gboolean is_showing; /* the controls are being set, and not by the person */
};

G_DEFINE_FINAL_TYPE(SarrusReportControls, sarrus_report_controls, ADW_TYPE_BIN)

const char *report_format_title(Format format) {
  static const char *const titles[FORMAT_COUNT] = {
      [FORMAT_PDF] = "PDF",   [FORMAT_SVG] = "SVG", [FORMAT_PNG] = "PNG",
      [FORMAT_TIKZ] = "TikZ", [FORMAT_CSV] = "CSV", [FORMAT_TABULAR] = N_("LaTeX table")};
  return _(titles[format]);
}

/* The formats that a kind lacks are the last ones, so an item's place is its Format. */
static void show_formats(SarrusReportControls *self) {
  GtkStringList *titles = GTK_STRING_LIST(gtk_drop_down_get_model(self->format));
  for (Format each = 0; each < FORMAT_COUNT; each++) {
    gboolean is_listed = each < g_list_model_get_n_items(G_LIST_MODEL(titles));
    gboolean is_wanted = export_kind_has_format(self->options.kind, each);
    if (is_wanted && !is_listed)
      gtk_string_list_append(titles, report_format_title(each));
    while (!is_wanted && each < g_list_model_get_n_items(G_LIST_MODEL(titles)))
      gtk_string_list_remove(titles, each);
  }
  gtk_drop_down_set_selected(self->format, self->options.format);
}

static void show_options(SarrusReportControls *self) {
  gboolean is_used[SECTION_COUNT] = {[SECTION_CONTENT] = export_needs_strategy(&self->options)};
  self->is_showing = TRUE;
  gtk_widget_set_visible(GTK_WIDGET(self->strategy), is_used[SECTION_CONTENT]);
  for (guint i = 0; export_kind(i); i++)
    if (export_kind(i) == self->options.kind)
      gtk_drop_down_set_selected(self->kind, i);
  show_formats(self);
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->presets));
  for (guint i = 0; button; i++, button = gtk_widget_get_next_sibling(button)) {
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 export_preset_matches(export_preset(i), &self->options));
    /* Nobody wants all the pages of a report in one image on a slide. */
    gtk_widget_set_visible(button, self->options.kind->is_figure ||
                                       format_has_pages(export_preset(i)->format));
  }
  for (guint i = 0; i < self->rows->len; i++) {
    gboolean applies = export_option_applies(export_option(i), &self->options, self->game);
    gtk_widget_set_visible(self->rows->pdata[i], applies);
    sarrus_report_option_row_show(self->rows->pdata[i], &self->options);
    is_used[export_option(i)->section] |= applies;
  }
  gtk_widget_set_visible(GTK_WIDGET(self->content), is_used[SECTION_CONTENT]);
  gtk_widget_set_visible(self->worksheet, self->options.kind->draw == worksheet_printout);
  gtk_widget_set_visible(self->layers_group, is_used[SECTION_LAYERS]);
  self->is_showing = FALSE;
}

static void announce(SarrusReportControls *self) {
  report_settings_store(&self->options);
  show_options(self);
  g_signal_emit_by_name(self, "changed");
}

static gboolean is_listening(SarrusReportControls *self) {
  return self->game && !self->is_showing;
}

void sarrus_report_controls_choose_kind(SarrusReportControls *self, const ExportKind *kind) {
  if (!is_listening(self) || kind == self->options.kind)
    return;
  self->options = report_settings_load(kind);
  announce(self);
}

void sarrus_report_controls_choose_my_worksheet(SarrusReportControls *self) {
  self->options = report_settings_load(export_kind_find("worksheet", NULL));
  self->options.problems = PROBLEMS_POSED;
  report_settings_store(&self->options);
  if (self->game)
    announce(self);
}

static void on_kind(SarrusReportControls *self) {
  sarrus_report_controls_choose_kind(self, export_kind(gtk_drop_down_get_selected(self->kind)));
}

static void on_format(SarrusReportControls *self) {
  if (!is_listening(self))
    return;
  self->options.format = gtk_drop_down_get_selected(self->format);
  announce(self);
}

static void on_row(SarrusReportControls *self, SarrusReportOptionRow *row) {
  if (!is_listening(self))
    return;
  sarrus_report_option_row_read(row, &self->options);
  announce(self);
}

static void on_preset(SarrusReportControls *self, GtkWidget *button) {
  if (!is_listening(self))
    return;
  export_preset_apply(export_preset_find(gtk_widget_get_name(button), NULL), &self->options);
  announce(self);
}

static void copy_option(const ExportOption *option, PrintOptions *to, const PrintOptions *from) {
  g_autofree char *value = export_option_write(option, from);
  export_option_read(option, to, value, NULL);
}

void sarrus_report_controls_show(SarrusReportControls *self, const Game *game,
                                 const char *strategy_title) {
  PrintOptions options = report_settings_load(self->options.kind);
  for (guint i = 0; self->game && game_equal(self->game, game) && export_option(i); i++)
    if (export_option(i)->type == EXPORT_TEXT)
      copy_option(export_option(i), &options, &self->options);
  self->options = options;
  g_clear_pointer(&self->game, game_unref);
  self->game = game_ref(game);
  g_autofree char *subtitle = g_markup_escape_text(strategy_title, -1);
  adw_action_row_set_subtitle(self->strategy, subtitle);
  show_options(self);
}

PrintOptions sarrus_report_controls_get(SarrusReportControls *self) {
  PrintOptions options = self->options, defaults = export_default_options(options.kind);
  for (guint i = 0; export_option(i); i++)
    if (!export_option_applies(export_option(i), &self->options, self->game))
      copy_option(export_option(i), &options, &defaults);
  return options;
}

static void dispose(GObject *object) {
  g_clear_pointer(&SARRUS_REPORT_CONTROLS(object)->game, game_unref);
  g_clear_pointer(&SARRUS_REPORT_CONTROLS(object)->rows, g_ptr_array_unref);
  report_settings_flush();
  G_OBJECT_CLASS(sarrus_report_controls_parent_class)->dispose(object);
}

static void sarrus_report_controls_class_init(SarrusReportControlsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_signal_new("changed", SARRUS_TYPE_REPORT_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("report-controls"));
  gtk_widget_class_bind_template_child(widget_class, SarrusReportControls, kind);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportControls, format);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportControls, presets);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportControls, strategy);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportControls, file);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportControls, content);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportControls, layers);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportControls, layers_group);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportControls, look);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportControls, worksheet);
  gtk_widget_class_bind_template_callback(widget_class, on_kind);
  gtk_widget_class_bind_template_callback(widget_class, on_format);
}

static void add_preset(SarrusReportControls *self, const ExportPreset *preset) {
  GtkWidget *button = gtk_toggle_button_new_with_label(_(preset->title));
  gtk_widget_set_name(button, preset->name);
  gtk_widget_set_tooltip_text(button, _(preset->help));
  gtk_widget_set_hexpand(button, TRUE);
  g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_preset), self);
  gtk_box_append(self->presets, button);
}

static void sarrus_report_controls_init(SarrusReportControls *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) kinds = gtk_string_list_new(NULL);
  g_autoptr(GtkStringList) formats = gtk_string_list_new(NULL);
  for (guint i = 0; export_kind(i); i++)
    gtk_string_list_append(kinds, _(export_kind(i)->title));
  gtk_drop_down_set_model(self->kind, G_LIST_MODEL(kinds));
  gtk_drop_down_set_model(self->format, G_LIST_MODEL(formats));
  for (guint i = 0; export_preset(i); i++)
    add_preset(self, export_preset(i));
  GtkListBox *lists[SECTION_COUNT] = {self->file, self->content, self->layers, self->look};
  self->rows = g_ptr_array_new();
  for (guint i = 0; export_option(i); i++) {
    GtkWidget *row = sarrus_report_option_row_new(export_option(i));
    g_signal_connect_swapped(row, "changed", G_CALLBACK(on_row), self);
    gtk_list_box_append(lists[export_option(i)->section], row);
    g_ptr_array_add(self->rows, row);
  }
}
