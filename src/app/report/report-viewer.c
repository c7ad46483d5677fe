#include "app/report/report-viewer.h"

#include "app/report/report-advice.h"
#include "app/report/report-preview.h"
#include "app/widgets/progress-text.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"

struct _SarrusReportViewer {
  AdwBin parent;
  GtkStack *stack;
  GtkScrolledWindow *scroller;
  SarrusReportPreview *preview;
  GtkWidget *pager;
  GtkLabel *page_number, *progress_text;
  GtkTextView *text;
  AdwStatusPage *refusal;
  GtkProgressBar *progress_bar;

  guint n_pages;
};

G_DEFINE_FINAL_TYPE(SarrusReportViewer, sarrus_report_viewer, ADW_TYPE_BIN)

static void show_page_number(SarrusReportViewer *self) {
  guint number = sarrus_report_preview_get_page(self->preview) + 1;
  g_autofree char *text = g_strdup_printf(_("Page %u of %u"), number, self->n_pages);
  gtk_label_set_text(self->page_number, text);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "viewer.previous", number > 1);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "viewer.next", number < self->n_pages);
}

static void on_scrolled(SarrusReportViewer *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    show_page_number(self);
}

void sarrus_report_viewer_show(SarrusReportViewer *self, const ReportOutcome *outcome,
                               gboolean is_figure) {
  const Printout *printout = outcome ? outcome->printout : NULL;
  GBytes *text = printout ? outcome->bytes[outcome->format] : NULL;
  const GError *error = outcome ? outcome->error : NULL;
  g_autofree char *advice = report_advice(error ? error->message : "");
  g_autofree char *markup = g_markup_escape_text(advice, -1);
  adw_status_page_set_description(self->refusal, markup);
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text),
                           text ? g_bytes_get_data(text, NULL) : "",
                           text ? (int)g_bytes_get_size(text) : 0);
  self->n_pages = printout ? printout->pages->len : 0;
  sarrus_report_preview_show(self->preview, printout, is_figure);
  gtk_widget_set_visible(self->pager, self->n_pages > 1);
  show_page_number(self);
  gtk_stack_set_visible_child_name(self->stack, error ? "refusal" : text ? "text" : "preview");
}

void sarrus_report_viewer_cover(SarrusReportViewer *self) {
  gtk_stack_set_visible_child_name(self->stack, "hidden");
}

void sarrus_report_viewer_show_progress(SarrusReportViewer *self, Progress progress) {
  g_autofree char *text = progress_text(progress);
  gtk_label_set_text(self->progress_text, text);
  progress_bar_show(self->progress_bar, progress);
  gtk_stack_set_visible_child_name(self->stack, "progress");
}

static void turn(GtkWidget *widget, const char *action, GVariant *parameter) {
  SarrusReportViewer *self = SARRUS_REPORT_VIEWER(widget);
  guint index = sarrus_report_preview_get_page(self->preview);
  guint wanted = g_str_has_suffix(action, "next") ? index + 1 : index - 1;
  if (wanted < self->n_pages)
    sarrus_report_preview_turn_to(self->preview, wanted);
}

static void sarrus_report_viewer_class_init(SarrusReportViewerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(SARRUS_TYPE_REPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("report-viewer"));
  gtk_widget_class_bind_template_child(widget_class, SarrusReportViewer, stack);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportViewer, scroller);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportViewer, preview);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportViewer, pager);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportViewer, page_number);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportViewer, progress_text);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportViewer, text);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportViewer, refusal);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportViewer, progress_bar);
  gtk_widget_class_install_action(widget_class, "viewer.previous", NULL, turn);
  gtk_widget_class_install_action(widget_class, "viewer.next", NULL, turn);
}

static void sarrus_report_viewer_init(SarrusReportViewer *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkAdjustment *scrolling = gtk_scrolled_window_get_vadjustment(self->scroller);
  sarrus_report_preview_follow(self->preview, self->scroller, GTK_WIDGET(self));
  g_signal_connect_object(scrolling, "value-changed", G_CALLBACK(on_scrolled), self,
                          G_CONNECT_SWAPPED);
}
