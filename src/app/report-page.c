#include "app/report-page.h"

#include <math.h>

#include "app/board-look.h"
#include "app/dialogs.h"
#include "app/progress-text.h"
#include "app/report-preview.h"
#include "app/report-work.h"
#include "app/resources.h"
#include "game/i18n.h"

/* Also the delay before progress shows, so that quick work does not flash it. */
enum { PROGRESS_INTERVAL_MS = 200 };

struct _SarrusReportPage {
  AdwBin parent;
  GtkDropDown *kind, *format, *face;
  GtkAdjustment *width;
  GtkSwitch *values, *caption;
  GtkWidget *figure_options, *stopped_bar;
  GtkLabel *size, *progress_text;
  GtkProgressBar *progress_bar;
  GtkStack *stack;
  SarrusReportPreview *preview;

  Line *line;
  Study *study;   /* of `line`, or NULL */
  Study *offered; /* what the open file dialog would save */
  GCancellable *solving, *drawing;
  Monitor *monitor; /* these two while `solving` is set */
  StudyDepth solving_depth;
  guint progress_timer;
};

G_DEFINE_FINAL_TYPE(SarrusReportPage, sarrus_report_page, ADW_TYPE_BIN)

static void refresh(SarrusReportPage *self);

/* The lists of formats and typefaces in the template follow the order of their enums. */
static PrintOptions read_options(SarrusReportPage *self) {
  return (PrintOptions){.kind = export_kind(gtk_drop_down_get_selected(self->kind)),
                        .format = gtk_drop_down_get_selected(self->format),
                        .face = gtk_drop_down_get_selected(self->face),
                        .width = (int)gtk_adjustment_get_value(self->width),
                        .values = gtk_switch_get_active(self->values),
                        .caption = gtk_switch_get_active(self->caption),
                        .look = board_look()};
}

static void cancel(GCancellable **work) {
  g_cancellable_cancel(*work);
  g_clear_object(work);
}

static void end_solving(SarrusReportPage *self) {
  cancel(&self->solving);
  self->monitor = NULL;
  g_clear_handle_id(&self->progress_timer, g_source_remove);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.stop", FALSE);
}

static char *describe_size(const Document *document, const PrintOptions *options) {
  guint pages = document->pages->len;
  if (!options->kind->is_figure && format_has_pages(options->format))
    return g_strdup_printf(ngettext("%u A4 page", "%u A4 pages", pages), pages);
  Rect frame = document_page(document, 0)->frame;
  return g_strdup_printf(_("%ld × %ld mm"), lround(frame.width / POINTS_PER_MM),
                         lround(frame.height / POINTS_PER_MM));
}

/* `document` may be NULL. */
static void show_document(SarrusReportPage *self, const Document *document) {
  PrintOptions options = read_options(self);
  g_autofree char *size = document ? describe_size(document, &options) : g_strdup("");
  gtk_label_set_text(self->size, size);
  sarrus_report_preview_show(self->preview, document, options.kind->is_figure);
  gtk_stack_set_visible_child_name(self->stack, "preview");
  gtk_widget_set_visible(self->stopped_bar, document && self->study->stopped);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.export", document != NULL);
}

static gboolean show_progress(gpointer data) {
  SarrusReportPage *self = data;
  Progress progress = monitor_progress(self->monitor);
  g_autofree char *text = progress_text(progress);
  gtk_label_set_text(self->progress_text, text);
  if (progress.done > 0 && progress.total > 0)
    gtk_progress_bar_set_fraction(self->progress_bar, (double)progress.done / progress.total);
  else
    gtk_progress_bar_pulse(self->progress_bar);
  gtk_label_set_text(self->size, "");
  gtk_stack_set_visible_child_name(self->stack, "progress");
  return G_SOURCE_CONTINUE;
}

static void on_drawn(GObject *source, GAsyncResult *result, gpointer page) {
  g_autoptr(Document) document = report_draw_finish(result, NULL);
  if (document)
    show_document(page, document);
}

static void on_solved(GObject *source, GAsyncResult *result, gpointer page) {
  Study *study = report_solve_finish(result);
  if (!study)
    return;
  SarrusReportPage *self = page;
  end_solving(self);
  g_clear_pointer(&self->study, study_unref);
  self->study = study;
  refresh(self);
}

static void start_solving(SarrusReportPage *self, StudyDepth depth) {
  end_solving(self);
  self->solving = g_cancellable_new();
  self->solving_depth = depth;
  self->monitor = report_solve_async(self->line, depth, self->solving, on_solved, self);
  self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.stop", TRUE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.export", FALSE);
}

/* Takes the next step towards a preview of the present line and options. */
static void refresh(SarrusReportPage *self) {
  if (!self->line || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  PrintOptions options = read_options(self);
  StudyDepth depth = STUDY_NOTHING;
  gtk_widget_set_visible(self->figure_options, options.kind->is_figure);
  cancel(&self->drawing);
  if (self->study && self->study->depth >= depth) {
    end_solving(self);
    self->drawing = g_cancellable_new();
    report_draw_async(self->study, &options, NULL, self->drawing, on_drawn, self);
  } else if (!self->solving || self->solving_depth != depth) {
    start_solving(self, depth);
  }
}

static void start_afresh(SarrusReportPage *self) {
  end_solving(self);
  cancel(&self->drawing);
  g_clear_pointer(&self->study, study_unref);
  show_document(self, NULL);
  refresh(self);
}

void sarrus_report_page_set_line(SarrusReportPage *page, const Line *line) {
  g_clear_pointer(&page->line, line_free);
  page->line = line_copy(line);
  start_afresh(page);
}

static void on_saved(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GtkWidget) page = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(Document) document = report_draw_finish(result, &error);
  gboolean in_window = gtk_widget_get_root(page) != NULL;
  if (in_window && document)
    dialogs_toast(page, _("The file is exported"));
  else if (in_window)
    dialogs_error(page, _("Export Failed"), error->message);
  if (g_application_get_default())
    g_application_release(g_application_get_default());
}

static void on_file_chosen(GFile *file, gpointer page) {
  SarrusReportPage *self = page;
  PrintOptions options = read_options(self);
  if (!self->offered)
    return;
  /* An ending that the person typed outranks the list, or the name would belie the contents. */
  g_autofree char *name = g_file_get_basename(file);
  format_from_name(name, &options.format, NULL);
  /* Closing the window must not end the program in the middle of the file. */
  if (g_application_get_default())
    g_application_hold(g_application_get_default());
  report_draw_async(self->offered, &options, file, NULL, on_saved, g_object_ref(self));
}

static void activate_export(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusReportPage *self = SARRUS_REPORT_PAGE(widget);
  PrintOptions options = read_options(self);
  g_clear_pointer(&self->offered, study_unref);
  self->offered = study_ref(self->study);
  g_autofree char *name = export_file_name(self->line->game, &options);
  GtkStringObject *format = gtk_drop_down_get_selected_item(self->format);
  dialogs_save_file(widget, _("Export"), name, gtk_string_object_get_string(format),
                    format_suffix(options.format), on_file_chosen, self);
}

static void activate_stop(GtkWidget *widget, const char *action, GVariant *parameter) {
  monitor_stop(SARRUS_REPORT_PAGE(widget)->monitor);
}

static void activate_retry(GtkWidget *widget, const char *action, GVariant *parameter) {
  start_afresh(SARRUS_REPORT_PAGE(widget));
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(sarrus_report_page_parent_class)->map(widget);
  refresh(SARRUS_REPORT_PAGE(widget));
}

static void unmap(GtkWidget *widget) {
  SarrusReportPage *self = SARRUS_REPORT_PAGE(widget);
  end_solving(self);
  cancel(&self->drawing);
  GTK_WIDGET_CLASS(sarrus_report_page_parent_class)->unmap(widget);
}

static void dispose(GObject *object) {
  SarrusReportPage *self = SARRUS_REPORT_PAGE(object);
  g_clear_pointer(&self->line, line_free);
  g_clear_pointer(&self->study, study_unref);
  g_clear_pointer(&self->offered, study_unref);
  G_OBJECT_CLASS(sarrus_report_page_parent_class)->dispose(object);
}

static void sarrus_report_page_class_init(SarrusReportPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->map = map;
  widget_class->unmap = unmap;

  g_type_ensure(SARRUS_TYPE_REPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("report-page"));
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, kind);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, format);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, face);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, width);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, values);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, caption);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, figure_options);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, stopped_bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, size);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, progress_text);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, progress_bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, stack);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, preview);
  gtk_widget_class_bind_template_callback(widget_class, refresh);

  gtk_widget_class_install_action(widget_class, "report.export", NULL, activate_export);
  gtk_widget_class_install_action(widget_class, "report.stop", NULL, activate_stop);
  gtk_widget_class_install_action(widget_class, "report.retry", NULL, activate_retry);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "report.stop", NULL);
}

static void sarrus_report_page_init(SarrusReportPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) kinds = gtk_string_list_new(NULL);
  for (guint i = 0; export_kind(i); i++)
    gtk_string_list_append(kinds, _(export_kind(i)->title));
  gtk_drop_down_set_model(self->kind, G_LIST_MODEL(kinds));
  gtk_adjustment_configure(self->width, export_default_options(export_kind(0)).width,
                           EXPORT_LEAST_WIDTH, EXPORT_MOST_WIDTH, 5, 20, 0);
  start_afresh(self);
}
