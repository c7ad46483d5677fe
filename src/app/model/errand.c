#include "app/model/errand.h"

#include "app/model/worker.h"

#define MOST_SECONDS 4.0

typedef struct {
  const ErrandKind *kind;
  Line *line;
  gpointer question, answer;
  GCancellable *cancellable;
} Job;

struct Errand {
  gpointer owner;
  Worker *worker; /* started by the first job */
  Job *waiting;   /* until its delay is over */
  guint timer;
  GCancellable *cancellable; /* of the current job, or NULL */
};

static void job_free(gpointer data) {
  Job *job = data;
  if (job->answer)
    job->kind->free_answer(job->answer);
  if (job->kind->free_question)
    job->kind->free_question(job->question);
  line_free(job->line);
  g_object_unref(job->cancellable);
  g_free(job);
}

static void job_run(Engine *engine, gpointer data) {
  Job *job = data;
  g_autoptr(Monitor) monitor = monitor_new(job->cancellable, MOST_SECONDS);
  job->answer = job->kind->work(engine, job->line, job->question, monitor);
}

static void on_done(GObject *source, GAsyncResult *result, gpointer data) {
  /* A cancelled task may outlive the errand. */
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  Errand *errand = data;
  Job *job = g_task_get_task_data(G_TASK(result));
  g_clear_object(&errand->cancellable);
  job->kind->deliver(errand->owner, g_steal_pointer(&job->answer));
}

static gboolean send_off(gpointer data) {
  Errand *errand = data;
  Job *job = g_steal_pointer(&errand->waiting);
  errand->timer = 0;
  if (!errand->worker)
    errand->worker = worker_new(BUDGET_ERRAND);
  GTask *task = g_task_new(NULL, job->cancellable, on_done, errand);
  g_task_set_task_data(task, job, job_free);
  worker_run(errand->worker, job->line->game, task, job_run);
  return G_SOURCE_REMOVE;
}

void errand_start(Errand *errand, const ErrandKind *kind, const Line *line, gpointer question) {
  errand_cancel(errand);
  errand->cancellable = g_cancellable_new();
  errand->waiting = g_new(Job, 1);
  *errand->waiting =
      (Job){kind, line_copy(line), question, NULL, g_object_ref(errand->cancellable)};
  errand->timer = g_timeout_add(kind->delay, send_off, errand);
}

void errand_cancel(Errand *errand) {
  g_clear_handle_id(&errand->timer, g_source_remove);
  g_clear_pointer(&errand->waiting, job_free);
  g_cancellable_cancel(errand->cancellable);
  g_clear_object(&errand->cancellable);
}

gboolean errand_is_running(const Errand *errand) {
  return errand->cancellable != NULL;
}

Errand *errand_new(gpointer owner) {
  Errand *errand = g_new0(Errand, 1);
  errand->owner = owner;
  return errand;
}

void errand_free(Errand *errand) {
  errand_cancel(errand);
  g_clear_pointer(&errand->worker, worker_free);
  g_free(errand);
}
