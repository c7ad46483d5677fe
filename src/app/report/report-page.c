#include "app/report/report-page.h"

#include <math.h>

#include "app/model/my-worksheet.h"
#include "app/model/strategy-choice.h"
#include "app/panes/panes.h"
#include "app/report/report-advice.h"
#include "app/report/report-controls.h"
#include "app/report/report-output.h"
#include "app/report/report-viewer.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/progress-text.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "export/script.h"

struct _SarrusReportPage {
  AdwBin parent;
  SarrusReportControls *controls;
  SarrusReportViewer *viewer;
  SarrusReportOutput *output;
  GtkWidget *stopped_bar, *remark_bar;
  GtkLabel *size, *remark;

  SarrusDocument *document;
  SarrusSession *session;
  SarrusStrategyPage *strategy;

  SharedPrintJob *job; /* of the session as it is now, or NULL */
  Trial terms;         /* the job's */
  Line *start;         /* of the terms */
  PrintOptions options;
  Printout *preview;
  gboolean is_stopped; /* by the person, who is not made to wait again for a change of look */
  JobRunner *drawing;
};

G_DEFINE_FINAL_TYPE(SarrusReportPage, sarrus_report_page, ADW_TYPE_BIN)

static void enable_actions(SarrusReportPage *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gboolean is_free = self->job && !sarrus_report_output_is_busy(self->output);
  gtk_widget_action_set_enabled(widget, "report.export", is_free && self->preview);
  gtk_widget_action_set_enabled(widget, "report.copy", is_free && self->preview);
  gtk_widget_action_set_enabled(widget, "report.print", is_free && self->preview);
  gtk_widget_action_set_enabled(widget, "report.export-all", is_free);
  gtk_widget_action_set_enabled(widget, "report.copy-command", self->job != NULL);
  gtk_widget_action_set_enabled(widget, "report.stop", job_runner_current(self->drawing) != NULL);
}

static char *describe_size(const Printout *document, const PrintOptions *options) {
  guint pages = document->pages->len;
  if (format_is_table(options->format))
    return g_strdup("");
  if (pages > 1 && !format_has_pages(options->format))
    return g_strdup_printf(ngettext("%u page in one image", "%u pages in one image", pages), pages);
  Rect frame = printout_page(document, 0)->frame;
  g_autofree char *size = g_strdup_printf(_("%ld × %ld mm"), lround(frame.width / POINTS_PER_MM),
                                          lround(frame.height / POINTS_PER_MM));
  return pages == 1 ? g_steal_pointer(&size)
                    : g_strdup_printf(ngettext("%u page, %s", "%u pages, %s", pages), pages, size);
}

static gboolean tells_answers(const PrintOptions *options) {
  if (g_str_equal(options->kind->name, "diagram"))
    return options->values || options->caption;
  return !g_str_equal(options->kind->name, "worksheet") || options->key != KEY_NONE;
}

/* `outcome` may be NULL. */
static void show_outcome(SarrusReportPage *self, const ReportOutcome *outcome) {
  g_clear_pointer(&self->preview, printout_unref);
  self->preview = outcome && outcome->printout ? printout_ref(outcome->printout) : NULL;
  self->is_stopped = outcome && outcome->is_stopped;
  g_autofree char *size = self->preview ? describe_size(self->preview, &self->options) : NULL;
  gtk_label_set_text(self->size, size ? size : "");
  sarrus_report_viewer_show(self->viewer, outcome, self->preview && self->options.kind->is_figure);
  if (self->preview && sarrus_session_hides_answers(self->session) && tells_answers(&self->options))
    sarrus_report_viewer_cover(self->viewer);
  gtk_widget_set_visible(self->stopped_bar, self->is_stopped);
  g_autofree char *remark =
      self->preview && outcome->remark ? report_advice(outcome->remark) : NULL;
  gtk_label_set_text(self->remark, remark ? remark : "");
  gtk_widget_set_visible(self->remark_bar, remark != NULL);
  enable_actions(self);
}

static void show_progress(gpointer data, Progress progress) {
  SarrusReportPage *self = data;
  gtk_label_set_text(self->size, "");
  gtk_widget_set_visible(self->remark_bar, FALSE);
  sarrus_report_viewer_show_progress(self->viewer, progress);
  enable_actions(self);
}

static void on_drawn(gpointer page, gpointer answer) {
  g_autoptr(ReportOutcome) outcome = answer;
  show_outcome(page, outcome);
}

static Handbook *dup_handbook(SarrusReportPage *self) {
  return sarrus_strategy_choice_dup_handbook(sarrus_strategy_choice_of(self->session));
}

static void make_job(SarrusReportPage *self) {
  PrintJob *job =
      export_job_new(sarrus_session_get_record(self->session),
                     sarrus_session_get_node(self->session), budget_share(BUDGET_REPORT));
  export_job_add_own(job, sarrus_session_get_collection(self->session));
  problem_list_free(job->posed);
  job->posed = problem_list_copy(my_worksheet_list());
  self->terms = sarrus_strategy_page_get_terms(self->strategy);
  job->terms.player = self->terms.player;
  job->terms.aim = self->terms.aim;
  job->terms.choices = self->terms.choices;
  job->handbook = dup_handbook(self);
  job->terms.start = terms_start_for(&job->handbook->terms, self->terms.start);
  self->job = shared_print_job_new(job);
  g_clear_pointer(&self->start, line_free);
  self->terms.start = self->start = line_copy(self->terms.start);
}

/* The last preview stays on the viewer until the next is drawn, but can no longer be exported. The
 * buttons are not dimmed until progress shows, or they would blink at every change. */
static void draw(SarrusReportPage *self) {
  static const JobKind kind = {REPORT_WORK(on_drawn), .show_progress = show_progress,
                               PROGRESS_INTERVAL_MS};
  g_clear_pointer(&self->preview, printout_unref);
  self->options = sarrus_report_controls_get(self->controls);
  ReportOrder order = {ORDER_PREVIEW, self->job, self->options, .is_stopped = self->is_stopped};
  job_runner_start(self->drawing, report_order_job(&kind, &order));
  gtk_widget_set_visible(self->stopped_bar, self->is_stopped);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "report.stop", TRUE);
}

static void on_options_changed(SarrusReportPage *self) {
  if (sarrus_report_controls_get(self->controls).kind != self->options.kind)
    show_outcome(self, NULL);
  if (self->job)
    draw(self);
}

static void refresh(SarrusReportPage *self) {
  if (!self->session || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (!self->job)
    make_job(self);
  sarrus_report_controls_show(
      self->controls, sarrus_session_get_record(self->session)->game,
      sarrus_strategy_choice_get_title(sarrus_strategy_choice_of(self->session)));
  draw(self);
}

static void start_afresh(SarrusReportPage *self) {
  if (!self->session || !self->job)
    return;
  job_runner_cancel(self->drawing);
  g_clear_pointer(&self->job, shared_print_job_release);
  show_outcome(self, NULL);
  refresh(self);
}

static void on_change(SarrusReportPage *self, SessionChange change) {
  if (change >= SESSION_TEXT)
    start_afresh(self);
}

static void show_handbook(SarrusReportPage *self) {
  sarrus_report_controls_choose_kind(self->controls, export_kind_find("handbook", NULL));
}

void sarrus_report_page_connect(SarrusReportPage *self, SarrusDocument *document,
                                SarrusStrategyPage *strategy) {
  self->document = document;
  self->session = sarrus_document_get_session(document);
  self->strategy = strategy;
  sarrus_session_watch(self->session, G_CALLBACK(on_change), self);
  g_signal_connect_object(strategy, "print-handbook", G_CALLBACK(show_handbook), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(sarrus_strategy_choice_of(self->session), "changed",
                          G_CALLBACK(start_afresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(my_worksheet(), "changed", G_CALLBACK(start_afresh), self,
                          G_CONNECT_SWAPPED);
}

void sarrus_report_page_choose_my_worksheet(SarrusReportPage *self) {
  sarrus_report_controls_choose_my_worksheet(self->controls);
}

const Printout *sarrus_report_page_get_preview(SarrusReportPage *self) {
  return self->preview;
}

/* A kind may lay itself out for the format, so the preview serves only its own. */
static void send(SarrusReportPage *self, OrderKind kind, Format format, GFile *file) {
  if (!self->job || sarrus_report_output_is_busy(self->output))
    return;
  gboolean is_previewed = kind != ORDER_BATCH && format == self->options.format;
  ReportOrder order = {kind,
                       self->job,
                       self->options,
                       is_previewed ? self->preview : NULL,
                       self->is_stopped && kind != ORDER_BATCH,
                       file};
  order.options.format = format;
  sarrus_report_output_start(self->output, &order);
}

void sarrus_report_page_save(SarrusReportPage *self, GFile *file) {
  /* An ending that the person typed outranks the list, or the name would belie the contents. */
  g_autofree char *name = g_file_get_basename(file);
  Format format = self->options.format, typed = format;
  format_from_name(name, &typed, NULL);
  send(self, ORDER_SAVE, g_str_equal(format_suffix(typed), format_suffix(format)) ? format : typed,
       file);
}

void sarrus_report_page_save_all(SarrusReportPage *self, GFile *folder) {
  send(self, ORDER_BATCH, self->options.format, folder);
}

static void on_file_chosen(GFile *file, gpointer page) {
  sarrus_report_page_save(page, file);
}

static void on_folder_chosen(GFile *folder, gpointer page) {
  sarrus_report_page_save_all(page, folder);
}

static void export_one(SarrusReportPage *self) {
  Format format = self->options.format;
  g_autofree char *name =
      export_file_name(sarrus_session_get_record(self->session)->game, &self->options);
  dialogs_save_file(GTK_WIDGET(self), _("Export"), name, report_format_title(format),
                    format_suffix(format), on_file_chosen, self);
}

/* The preview shows how the diagrams will look while the folder is being chosen. */
static void export_all(SarrusReportPage *self) {
  sarrus_report_controls_choose_kind(self->controls, export_kind(0));
  dialogs_choose_folder(GTK_WIDGET(self), _("Choose a Folder for the Diagrams"), on_folder_chosen,
                        self);
}

static void copy(SarrusReportPage *self) {
  send(self, ORDER_COPY, self->options.format, NULL);
}

static void print(SarrusReportPage *self) {
  send(self, ORDER_PRINT, FORMAT_PDF, NULL);
}

static void copy_command(SarrusReportPage *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  GFile *file = sarrus_document_get_file(self->document);
  const char *path =
      file && !sarrus_document_is_unsaved(self->document) ? g_file_peek_path(file) : NULL;
  g_autoptr(Handbook) handbook = dup_handbook(self);
  ScriptSource source = {sarrus_session_get_collection(self->session),
                         sarrus_session_get_record(self->session),
                         sarrus_session_get_node(self->session),
                         path && g_utf8_validate(path, -1, NULL) ? path : NULL,
                         handbook,
                         self->terms};
  g_autoptr(Collection) sheet = problem_list_to_collection(my_worksheet_list());
  if (self->options.problems == PROBLEMS_POSED && sheet->records->len > 0) {
    const Record *first = sheet->records->pdata[0];
    source = (ScriptSource){sheet, first, node_line_end(first->root)};
  }
  g_autoptr(GError) error = NULL;
  g_autofree char *script = export_script(&source, &self->options, &error);
  if (script)
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), script);
  dialogs_toast(widget, script ? _("The command line is copied") : error->message);
}

static void stop(SarrusReportPage *self) {
  job_runner_stop(self->drawing);
}

static void retry(SarrusReportPage *self) {
  self->is_stopped = FALSE;
  refresh(self);
}

static const struct {
  const char *name;
  void (*run)(SarrusReportPage *self);
} actions[] = {
    {"report.export", export_one}, {"report.export-all", export_all},
    {"report.copy", copy},         {"report.copy-command", copy_command},
    {"report.print", print},       {"report.stop", stop},
    {"report.retry", retry},
};

static void activate(GtkWidget *widget, const char *action, GVariant *parameter) {
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    if (g_str_equal(actions[i].name, action))
      actions[i].run(SARRUS_REPORT_PAGE(widget));
}

static void map(GtkWidget *widget) {
  SarrusReportPage *self = SARRUS_REPORT_PAGE(widget);
  if (self->job) {
    Trial terms = sarrus_strategy_page_get_terms(self->strategy);
    if (terms.aim != self->terms.aim || terms.choices != self->terms.choices ||
        !position_equal(terms.start->end, self->start->end))
      start_afresh(self);
  }
  GTK_WIDGET_CLASS(sarrus_report_page_parent_class)->map(widget);
  refresh(self);
}

static void unmap(GtkWidget *widget) {
  SarrusReportPage *self = SARRUS_REPORT_PAGE(widget);
  if (self->drawing)
    job_runner_cancel(self->drawing);
  GTK_WIDGET_CLASS(sarrus_report_page_parent_class)->unmap(widget);
}

static void dispose(GObject *object) {
  SarrusReportPage *self = SARRUS_REPORT_PAGE(object);
  self->session = NULL;
  g_clear_pointer(&self->drawing, job_runner_free);
  g_clear_pointer(&self->job, shared_print_job_release);
  g_clear_pointer(&self->preview, printout_unref);
  g_clear_pointer(&self->start, line_free);
  G_OBJECT_CLASS(sarrus_report_page_parent_class)->dispose(object);
}

static void sarrus_report_page_class_init(SarrusReportPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->map = map;
  widget_class->unmap = unmap;

  g_type_ensure(SARRUS_TYPE_PANES);
  g_type_ensure(SARRUS_TYPE_REPORT_CONTROLS);
  g_type_ensure(SARRUS_TYPE_REPORT_VIEWER);
  g_type_ensure(SARRUS_TYPE_REPORT_OUTPUT);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("report-page"));
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, controls);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, viewer);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, output);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, stopped_bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, remark_bar);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, remark);
  gtk_widget_class_bind_template_child(widget_class, SarrusReportPage, size);
  gtk_widget_class_bind_template_callback(widget_class, on_options_changed);
  gtk_widget_class_bind_template_callback(widget_class, enable_actions);
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(widget_class, actions[i].name, NULL, activate);
}

static void add_shortcut(GtkShortcutController *keys, const char *trigger, const char *action) {
  gtk_shortcut_controller_add_shortcut(
      keys,
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(action)));
}

static gboolean on_copy_key(GtkWidget *page, GVariant *arguments, gpointer data) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
  return !GTK_IS_EDITABLE(focus) && !GTK_IS_TEXT_VIEW(focus) &&
         gtk_widget_activate_action(page, "report.copy", NULL);
}

/* It must come before the window's own Ctrl+C, which copies the moves. */
static void add_copy_shortcut(GtkWidget *page) {
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>c"),
                       gtk_callback_action_new(on_copy_key, NULL, NULL)));
  gtk_widget_add_controller(page, keys);
}

static void sarrus_report_page_init(SarrusReportPage *self) {
  self->drawing = job_runner_new(self);
  gtk_widget_init_template(GTK_WIDGET(self));
  /* They work wherever the focus is, while the page is in sight. */
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_GLOBAL);
  add_shortcut(keys, "<Control>p", "report.print");
  add_shortcut(keys, "Escape", "report.stop");
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
  add_copy_shortcut(GTK_WIDGET(self));
  show_outcome(self, NULL);
}
