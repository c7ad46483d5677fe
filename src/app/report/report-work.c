#include "app/report/report-work.h"

#include "app/model/budget.h"
#include "base/file-save.h"
#include "export/batch.h"

enum { MOST_FOLDERS = 1000 };

struct ReportJob {
  PrintJob *job;
  /* The job has it only for the tables that ask for it: the window always has a strategy, and a job
   * takes one for a wish to see it tested. */
  Handbook *handbook;
  GMutex turn;
};

ReportJob *report_job_new(PrintJob *job) {
  ReportJob *shared = g_atomic_rc_box_new(ReportJob);
  shared->job = job;
  shared->handbook = g_steal_pointer(&job->handbook);
  g_mutex_init(&shared->turn);
  return shared;
}

static void report_job_clear(gpointer data) {
  ReportJob *shared = data;
  print_job_free(shared->job);
  g_clear_pointer(&shared->handbook, handbook_unref);
  g_mutex_clear(&shared->turn);
}

static void release_in_thread(GTask *task, gpointer source, gpointer job, GCancellable *unused) {
  g_atomic_rc_box_release_full(job, report_job_clear);
  g_task_return_boolean(task, TRUE);
}

void report_job_release(ReportJob *job) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, release_in_thread);
}

typedef struct {
  ReportOrder order;
  Monitor *monitor;
  ReportOutcome outcome;
} Piece;

static void piece_free(gpointer data) {
  Piece *piece = data;
  monitor_free(piece->monitor);
  g_clear_object(&piece->order.file);
  g_clear_pointer(&piece->outcome.printout, printout_unref);
  for (Format each = 0; each < FORMAT_COUNT; each++)
    g_clear_pointer(&piece->outcome.bytes[each], g_bytes_unref);
  g_free(piece->outcome.remark);
  g_free(piece->outcome.name);
  g_clear_error(&piece->outcome.error);
  g_free(piece);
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

static void save_batch(Piece *piece, GCancellable *cancellable) {
  PrintJob *job = piece->order.job->job;
  ReportOutcome *outcome = &piece->outcome;
  const char *stem = job->record->game->rules->name;
  g_autoptr(GArray) files =
      export_batch_draw(job, &piece->order.options, piece->monitor, cancellable, &outcome->error);
  g_autoptr(GFile) folder = files ? make_folder(piece->order.file, stem, &outcome->error) : NULL;
  if (!folder)
    return;
  outcome->n_files = files->len;
  outcome->name = name_of(folder);
  if (!export_batch_save(files, folder, stem, &outcome->error))
    g_file_delete(folder, NULL, NULL);
}

static void use_job(Piece *piece, GCancellable *cancellable) {
  ReportJob *shared = piece->order.job;
  ReportOutcome *outcome = &piece->outcome;
  g_mutex_lock(&shared->turn);
  shared->job->handbook = export_needs_strategy(&piece->order.options) ? shared->handbook : NULL;
  guint threads = budget_borrow_threads(BUDGET_REPORT);
  engine_set_threads(shared->job->engine, threads);
  gboolean is_wanted = !g_cancellable_set_error_if_cancelled(cancellable, &outcome->error);
  if (is_wanted && outcome->kind == ORDER_BATCH)
    save_batch(piece, cancellable);
  else if (is_wanted)
    outcome->printout =
        export_printout(shared->job, &piece->order.options, piece->monitor, &outcome->error);
  outcome->remark = outcome->error ? NULL : g_strdup(shared->job->remark);
  outcome->is_stopped = monitor_stopped(piece->monitor);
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

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Piece *piece = data;
  ReportOutcome *outcome = &piece->outcome;
  if (!outcome->printout)
    use_job(piece, cancellable);
  if (outcome->printout && !g_cancellable_is_cancelled(cancellable))
    render(outcome);
  if (outcome->kind != ORDER_BATCH && g_cancellable_is_cancelled(cancellable)) {
    g_clear_error(&outcome->error);
    g_cancellable_set_error_if_cancelled(cancellable, &outcome->error);
  }
  if (outcome->kind == ORDER_SAVE && !outcome->error) {
    outcome->name = name_of(piece->order.file);
    file_save(piece->order.file, outcome->bytes[outcome->format], NULL, NULL, &outcome->error);
  }
  if (outcome->error)
    g_clear_pointer(&outcome->printout, printout_unref);
  g_atomic_rc_box_release_full(piece->order.job, report_job_clear);
  g_task_return_boolean(task, TRUE);
}

Monitor *report_work_start(const ReportOrder *order, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data) {
  Piece *piece = g_new(Piece, 1);
  *piece = (Piece){
      *order,
      monitor_new(cancellable, NO_TIME_LIMIT),
      {order->kind, order->options.format, order->printout ? printout_ref(order->printout) : NULL}};
  piece->order.job = g_atomic_rc_box_acquire(order->job);
  piece->order.file = order->file ? g_object_ref(order->file) : NULL;
  if (order->is_stopped)
    monitor_stop(piece->monitor);
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, piece, piece_free);
  g_task_run_in_thread(task, work_in_thread);
  return piece->monitor;
}

const ReportOutcome *report_work_outcome(GAsyncResult *result) {
  return &((const Piece *)g_task_get_task_data(G_TASK(result)))->outcome;
}
