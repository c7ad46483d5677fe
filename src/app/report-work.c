#include "app/report-work.h"

#include "catalog/catalog.h"

typedef struct {
  Line *line;
  StudyDepth depth;
  Monitor *monitor;
} Solving;

static void solving_free(gpointer data) {
  Solving *solving = data;
  line_free(solving->line);
  monitor_free(solving->monitor);
  g_free(solving);
}

static void solve_in_thread(GTask *task, gpointer source, gpointer data,
                            GCancellable *cancellable) {
  const Solving *solving = data;
  g_autoptr(Engine) engine = catalog_engine_new(solving->line->game, engine_default_limits());
  g_task_return_pointer(task, study_new(engine, solving->line, solving->depth, solving->monitor),
                        (GDestroyNotify)study_unref);
}

Monitor *report_solve_async(const Line *line, StudyDepth depth, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data) {
  Solving *solving = g_new(Solving, 1);
  *solving = (Solving){line_copy(line), depth, monitor_new(cancellable, NO_TIME_LIMIT)};
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, solving, solving_free);
  g_task_run_in_thread(task, solve_in_thread);
  return solving->monitor;
}

Study *report_solve_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

typedef struct {
  Study *study;
  PrintOptions options;
  GFile *file;
} Drawing;

static void drawing_free(gpointer data) {
  Drawing *drawing = data;
  study_unref(drawing->study);
  g_clear_object(&drawing->file);
  g_free(drawing);
}

static void draw_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Drawing *drawing = data;
  if (g_task_return_error_if_cancelled(task))
    return;
  GError *error = NULL;
  g_autoptr(PrintJob) job = export_job_new_for_line(drawing->study->line, engine_default_limits());
  g_autoptr(Monitor) monitor = monitor_new(cancellable, NO_TIME_LIMIT);
  g_autoptr(Document) document = export_document(job, &drawing->options, monitor, &error);
  if (!document ||
      (drawing->file && !document_save(document, drawing->options.format, drawing->file, &error)))
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, g_steal_pointer(&document), (GDestroyNotify)document_unref);
}

void report_draw_async(const Study *study, const PrintOptions *options, GFile *file,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data) {
  Drawing *drawing = g_new(Drawing, 1);
  *drawing = (Drawing){study_ref(study), *options, file ? g_object_ref(file) : NULL};
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, drawing, drawing_free);
  g_task_run_in_thread(task, draw_in_thread);
}

Document *report_draw_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}
