#include "app/model/job.h"

#include "app/model/worker.h"

/* The data of a task, which may outlive the runner. */
typedef struct {
  Job job;
  gpointer answer;
} Run;

struct JobRunner {
  gpointer owner;
  Worker *worker;
  Run *run;               /* or NULL; until the delay is over it has no task to own it */
  GCancellable *unwanted; /* of the task */
  guint delay_timer, progress_timer;
};

Job *job_new(const JobKind *kind, const Game *game, gpointer question) {
  Run *run = g_new0(Run, 1);
  GCancellable *cancellable = g_cancellable_new();
  run->job = (Job){kind, question, game ? game_ref(game) : NULL,
                   .monitor = monitor_new(cancellable, NO_TIME_LIMIT), .cancellable = cancellable};
  return &run->job;
}

Job *job_new_for_line(const JobKind *kind, const Line *line, gpointer question) {
  Job *job = job_new(kind, line->game, question);
  job->line = line_copy(line);
  return job;
}

static void run_free(gpointer data) {
  g_autofree Run *run = data;
  Job *job = &run->job;
  if (run->answer && job->kind->free_answer)
    job->kind->free_answer(run->answer);
  if (job->kind->free_question)
    job->kind->free_question(job->question);
  g_clear_pointer(&job->line, line_free);
  g_clear_pointer(&job->game, game_unref);
  monitor_free(job->monitor);
  g_object_unref(job->cancellable);
}

static void discard(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  ((GDestroyNotify)g_task_get_source_tag(task))(data);
  g_task_return_boolean(task, TRUE);
}

void job_discard(gpointer data, GDestroyNotify free_data) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
  g_task_set_source_tag(task, free_data);
  g_task_set_task_data(task, data, NULL);
  g_task_run_in_thread(task, discard);
}

static void work(Engine *engine, gpointer data) {
  Run *run = data;
  Job job = run->job;
  double seconds = budget_seconds(job.kind->seconds);
  g_autoptr(Monitor) timed =
      seconds > NO_TIME_LIMIT ? monitor_new_within(job.monitor, seconds) : NULL;
  job.engine = engine;
  job.monitor = timed ? timed : job.monitor;
  run->answer = job.kind->work(&job);
}

static void forget_job(JobRunner *runner) {
  g_clear_handle_id(&runner->delay_timer, g_source_remove);
  g_clear_handle_id(&runner->progress_timer, g_source_remove);
  g_clear_object(&runner->unwanted);
  runner->run = NULL;
}

static void on_done(GObject *source, GAsyncResult *result, gpointer data) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  JobRunner *runner = data;
  Run *run = g_task_get_task_data(G_TASK(result));
  forget_job(runner);
  if (run->job.kind->deliver)
    run->job.kind->deliver(runner->owner, g_steal_pointer(&run->answer));
}

static void send_off(gpointer data) {
  JobRunner *runner = data;
  const Job *job = &runner->run->job;
  runner->delay_timer = 0;
  runner->unwanted = g_cancellable_new();
  if (!runner->worker)
    runner->worker = worker_new();
  GTask *task = g_task_new(NULL, runner->unwanted, on_done, runner);
  g_task_set_task_data(task, runner->run, run_free);
  if (job->kind->is_background)
    g_task_set_priority(task, G_PRIORITY_DEFAULT_IDLE);
  worker_run(runner->worker, job->game, job->kind->budget, task, work);
}

static gboolean show_progress(gpointer data) {
  JobRunner *runner = data;
  const Job *job = &runner->run->job;
  job->kind->show_progress(runner->owner, monitor_progress(job->monitor));
  return G_SOURCE_CONTINUE;
}

void job_runner_start(JobRunner *runner, Job *job) {
  job_runner_cancel(runner);
  runner->run = (Run *)job;
  if (job->kind->show_progress)
    runner->progress_timer = g_timeout_add(job->kind->interval, show_progress, runner);
  if (job->kind->delay)
    runner->delay_timer = g_timeout_add_once(job->kind->delay, send_off, runner);
  else
    send_off(runner);
}

void job_runner_stop(JobRunner *runner) {
  if (runner->run)
    monitor_stop(runner->run->job.monitor);
}

void job_runner_cancel(JobRunner *runner) {
  g_cancellable_cancel(runner->unwanted);
  if (runner->delay_timer)
    run_free(runner->run);
  else if (runner->run)
    g_cancellable_cancel(runner->run->job.cancellable);
  forget_job(runner);
}

const Job *job_runner_current(const JobRunner *runner) {
  return runner->run ? &runner->run->job : NULL;
}

JobRunner *job_runner_new(gpointer owner) {
  JobRunner *runner = g_new0(JobRunner, 1);
  runner->owner = owner;
  return runner;
}

void job_runner_free(JobRunner *runner) {
  job_runner_cancel(runner);
  g_clear_pointer(&runner->worker, worker_free);
  g_free(runner);
}
