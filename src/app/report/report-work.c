#include "app/report/report-work.h"

#include "base/file-save.h"
#include "export/batch.h"

enum { MOST_FOLDERS = 1000 };

struct SharedPrintJob {
  PrintJob *job;
  /* The job has it only for the tables that ask for it: the window always has a strategy, and a job
   * takes one for a wish to see it tested. */
  Handbook *handbook;
  Line *start; /* of the job's terms, or NULL */
  GMutex turn;
};

SharedPrintJob *shared_print_job_new(PrintJob *job) {
  SharedPrintJob *shared = g_atomic_rc_box_new(SharedPrintJob);
  shared->job = job;
  shared->handbook = g_steal_pointer(&job->handbook);
  job->terms.start = shared->start = job->terms.start ? line_copy(job->terms.start) : NULL;
  g_mutex_init(&shared->turn);
  return shared;
}

static void shared_print_job_clear(gpointer data) {
  SharedPrintJob *shared = data;
  print_job_free(shared->job);
  g_clear_pointer(&shared->handbook, handbook_unref);
  g_clear_pointer(&shared->start, line_free);
  g_mutex_clear(&shared->turn);
}

static void release(gpointer job) {
  g_atomic_rc_box_release_full(job, shared_print_job_clear);
}

void shared_print_job_release(SharedPrintJob *job) {
  job_discard(job, release);
}

void report_order_free(gpointer data) {
  g_autofree ReportOrder *order = data;
  shared_print_job_release(order->job);
  g_clear_object(&order->file);
  if (order->printout)
    printout_unref((Printout *)order->printout);
}

void report_outcome_free(ReportOutcome *outcome) {
  g_clear_pointer(&outcome->printout, printout_unref);
  for (Format each = 0; each < FORMAT_COUNT; each++)
    g_clear_pointer(&outcome->bytes[each], g_bytes_unref);
  g_free(outcome->remark);
  g_free(outcome->name);
  g_clear_error(&outcome->error);
  g_free(outcome);
}

/* A folder of its own, so that nothing of the person's is overwritten unasked. */
static GFile *make_folder(GFile *parent, const char *stem, GError **error) {
  for (guint number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strdup_printf("%s-diagrams", stem)
                                        : g_strdup_printf("%s-diagrams-%u", stem, number);
    g_autoptr(GFile) folder = g_file_get_child(parent, name);
    if (number == MOST_FOLDERS || !g_file_query_exists(folder, NULL))
      return g_file_make_directory(folder, NULL, error) ? g_steal_pointer(&folder) : NULL;
  }
}

static char *name_of(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  return g_filename_display_name(name);
}

static void save_batch(const Job *work, ReportOutcome *outcome) {
  const ReportOrder *order = work->question;
  PrintJob *job = order->job->job;
  const char *stem = job->record->game->rules->name;
  g_autoptr(GArray) files =
      export_batch_draw(job, &order->options, work->monitor, work->cancellable, &outcome->error);
  g_autoptr(GFile) folder = files ? make_folder(order->file, stem, &outcome->error) : NULL;
  if (!folder)
    return;
  outcome->n_files = files->len;
  outcome->name = name_of(folder);
  if (!export_batch_save(files, folder, stem, &outcome->error))
    g_file_delete(folder, NULL, NULL);
}

static void use_job(const Job *work, ReportOutcome *outcome) {
  const ReportOrder *order = work->question;
  SharedPrintJob *shared = order->job;
  g_mutex_lock(&shared->turn);
  shared->job->handbook = export_needs_strategy(&order->options) ? shared->handbook : NULL;
  guint threads = budget_borrow_threads(BUDGET_REPORT);
  engine_set_threads(shared->job->engine, threads);
  gboolean is_wanted = !g_cancellable_set_error_if_cancelled(work->cancellable, &outcome->error);
  if (is_wanted && outcome->kind == ORDER_BATCH)
    save_batch(work, outcome);
  else if (is_wanted)
    outcome->printout =
        export_printout(shared->job, &order->options, work->monitor, &outcome->error);
  outcome->remark = outcome->error ? NULL : g_strdup(shared->job->remark);
  outcome->is_stopped = monitor_stopped(work->monitor);
  shared->job->handbook = NULL;
  budget_return_threads(threads);
  g_mutex_unlock(&shared->turn);
}

static void render(ReportOutcome *outcome) {
  static const Format pasted[] = {FORMAT_PNG, FORMAT_SVG};
  const Printout *printout = outcome->printout;
  gboolean is_table = format_is_table(outcome->format);
  if (outcome->kind == ORDER_PRINT || (outcome->kind == ORDER_PREVIEW && !is_table))
    return;
  outcome->bytes[outcome->format] = printout_render(printout, outcome->format, &outcome->error);
  if (outcome->kind != ORDER_COPY || is_table || outcome->format == FORMAT_TIKZ ||
      printout->pages->len > 1)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS(pasted); i++)
    if (pasted[i] != outcome->format)
      outcome->bytes[pasted[i]] = printout_render(printout, pasted[i], NULL);
}

gpointer report_work_run(const Job *work) {
  const ReportOrder *order = work->question;
  ReportOutcome *outcome = g_new(ReportOutcome, 1);
  *outcome = (ReportOutcome){order->kind, order->options.format,
                             order->printout ? printout_ref(order->printout) : NULL};
  if (order->is_stopped)
    monitor_stop(work->monitor);
  if (!outcome->printout)
    use_job(work, outcome);
  if (outcome->printout && !g_cancellable_is_cancelled(work->cancellable))
    render(outcome);
  if (outcome->kind != ORDER_BATCH && g_cancellable_is_cancelled(work->cancellable)) {
    g_clear_error(&outcome->error);
    g_cancellable_set_error_if_cancelled(work->cancellable, &outcome->error);
  }
  if (outcome->kind == ORDER_SAVE && !outcome->error) {
    outcome->name = name_of(order->file);
    file_save(order->file, outcome->bytes[outcome->format], NULL, NULL, &outcome->error);
  }
  if (outcome->error)
    g_clear_pointer(&outcome->printout, printout_unref);
  return outcome;
}

Job *report_order_job(const JobKind *kind, const ReportOrder *order) {
  ReportOrder *own = g_memdup2(order, sizeof *order);
  own->job = g_atomic_rc_box_acquire(order->job);
  own->printout = order->printout ? printout_ref(order->printout) : NULL;
  own->file = order->file ? g_object_ref(order->file) : NULL;
  return job_new(kind, NULL, own);
}
