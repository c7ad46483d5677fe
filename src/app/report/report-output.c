#include "app/report/report-output.h"

#include "app/report/report-advice.h"
#include "app/report/report-print.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/progress-text.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"

struct _SarrusReportOutput {
  AdwBin parent;
  GtkProgressBar *bar;

  JobRunner *runner; /* only during an export, which holds a reference to the widget */
  PrintOptions options;
  gboolean may_outlast; /* the window: only the writing of a file that is drawn already */
};

G_DEFINE_FINAL_TYPE(SarrusReportOutput, sarrus_report_output, ADW_TYPE_BIN)

static void show_progress(gpointer data, Progress progress) {
  SarrusReportOutput *self = data;
  if (!gtk_widget_get_root(GTK_WIDGET(self)))
    return;
  progress_bar_show(self->bar, progress);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

/* The chosen format comes first, since many programs paste the first that they know. */
static void copy(GtkWidget *widget, const ReportOutcome *outcome) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(widget);
  GBytes *chosen = outcome->bytes[outcome->format];
  if (format_is_table(outcome->format) || outcome->format == FORMAT_TIKZ) {
    g_autofree char *text = g_strndup(g_bytes_get_data(chosen, NULL), g_bytes_get_size(chosen));
    gdk_clipboard_set_text(clipboard, text);
  } else {
    GdkContentProvider *offers[FORMAT_COUNT] = {
        gdk_content_provider_new_for_bytes(format_media_type(outcome->format), chosen)};
    gsize count = 1;
    for (Format each = 0; each < FORMAT_COUNT; each++)
      if (each != outcome->format && outcome->bytes[each])
        offers[count++] =
            gdk_content_provider_new_for_bytes(format_media_type(each), outcome->bytes[each]);
    g_autoptr(GdkContentProvider) all = gdk_content_provider_new_union(offers, count);
    gdk_clipboard_set_content(clipboard, all);
  }
  dialogs_toast(widget, _("Copied to the clipboard"));
}

/* There is a remark only on what the preview has not shown: a batch, or another format. */
static void announce(GtkWidget *widget, const char *note, const char *remark) {
  if (remark)
    dialogs_error(widget, note, remark);
  else
    dialogs_toast(widget, note);
}

static void deliver(SarrusReportOutput *self, const ReportOutcome *outcome) {
  GtkWidget *widget = GTK_WIDGET(self);
  if (g_error_matches(outcome->error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    dialogs_toast(widget, _("Stopped. Nothing was written"));
  } else if (outcome->error) {
    g_autofree char *advice = report_advice(outcome->error->message);
    dialogs_error(widget, _("Export Failed"), advice);
  } else if (outcome->kind == ORDER_PRINT) {
    report_print(widget, outcome->printout, &self->options);
  } else if (outcome->kind == ORDER_COPY) {
    copy(widget, outcome);
  } else if (outcome->kind == ORDER_BATCH) {
    g_autofree char *note =
        g_strdup_printf(ngettext("%u diagram is in the folder “%s”",
                                 "%u diagrams are in the folder “%s”", outcome->n_files),
                        outcome->n_files, outcome->name);
    announce(widget, note, outcome->remark);
  } else {
    g_autofree char *note = g_strdup_printf(_("Exported “%s”"), outcome->name);
    announce(widget, note, outcome->remark);
  }
}

static void on_done(gpointer data, gpointer answer) {
  g_autoptr(SarrusReportOutput) self = data;
  g_autoptr(ReportOutcome) outcome = answer;
  g_clear_pointer(&self->runner, job_runner_free);
  if (gtk_widget_get_root(GTK_WIDGET(self))) {
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    g_signal_emit_by_name(self, "changed");
    deliver(self, outcome);
  }
  if (g_application_get_default())
    g_application_release(g_application_get_default());
}

void sarrus_report_output_start(SarrusReportOutput *self, const ReportOrder *order) {
  static const JobKind kind = {REPORT_WORK(on_done), .show_progress = show_progress,
                               PROGRESS_INTERVAL_MS};
  g_return_if_fail(!self->runner);
  /* Closing the window must not end the program in the middle of a file. */
  if (g_application_get_default())
    g_application_hold(g_application_get_default());
  self->runner = job_runner_new(g_object_ref(self));
  self->options = order->options;
  self->may_outlast = order->kind == ORDER_SAVE && order->printout;
  job_runner_start(self->runner, report_order_job(&kind, order));
  g_signal_emit_by_name(self, "changed");
}

gboolean sarrus_report_output_is_busy(SarrusReportOutput *self) {
  return self->runner != NULL;
}

/* The job is still delivered: only it knows whether the file was written by then. */
static void give_up(SarrusReportOutput *self) {
  if (self->runner)
    g_cancellable_cancel(job_runner_current(self->runner)->cancellable);
}

static void activate_stop(GtkWidget *widget, const char *action, GVariant *parameter) {
  give_up(SARRUS_REPORT_OUTPUT(widget));
}

static void unroot(GtkWidget *widget) {
  SarrusReportOutput *self = SARRUS_REPORT_OUTPUT(widget);
  if (!self->may_outlast)
    give_up(self);
  GTK_WIDGET_CLASS(sarrus_report_output_parent_class)->unroot(widget);
}

static void sarrus_report_output_class_init(SarrusReportOutputClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->unroot = unroot;
  g_signal_new("changed", SARRUS_TYPE_REPORT_OUTPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("report-output"));
  gtk_widget_class_bind_template_child(widget_class, SarrusReportOutput, bar);
  gtk_widget_class_install_action(widget_class, "output.stop", NULL, activate_stop);
}

static void sarrus_report_output_init(SarrusReportOutput *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
