#include "app/strategy/strategy-work.h"

#include "app/model/worker.h"
#include "catalog/catalog.h"

struct StrategyWork {
  void (*deliver)(gpointer owner, Finding *finding);
  gpointer owner;
  Worker *worker;            /* made for the first job */
  GCancellable *cancellable; /* these two while a job runs */
  Monitor *monitor;
};

typedef struct {
  Trial trial;
  Line *start;
  Handbook *base; /* for a repair */
  Finding *finding;
} Job;

static void take_apart(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Finding *finding = data;
  g_clear_pointer(&finding->verification, verification_free);
  g_clear_pointer(&finding->repair, repair_free);
  g_clear_error(&finding->error);
  g_task_return_boolean(task, TRUE);
}

void finding_free(Finding *finding) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
  g_task_set_task_data(task, finding, g_free);
  g_task_run_in_thread(task, take_apart);
}

static void job_free(gpointer data) {
  Job *job = data;
  g_clear_pointer(&job->finding, finding_free);
  g_clear_pointer(&job->base, handbook_unref);
  g_clear_pointer(&job->trial.strategy, strategy_free);
  monitor_free(job->trial.monitor);
  line_free(job->start);
  g_free(job);
}

static void run(Engine *engine, gpointer data) {
  Job *job = data;
  Finding *finding = job->finding = g_new0(Finding, 1);
  job->trial.engine = engine;
  if (job->base)
    finding->repair =
        repair_new(&job->trial, job->base, catalog_strategies(job->start->game), &finding->error);
  else
    finding->verification = verification_new(&job->trial, &finding->error);
}

static void on_done(GObject *source, GAsyncResult *result, gpointer data) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  StrategyWork *work = data;
  Job *job = g_task_get_task_data(G_TASK(result));
  g_clear_object(&work->cancellable);
  work->monitor = NULL;
  work->deliver(work->owner, g_steal_pointer(&job->finding));
}

static void start(StrategyWork *work, const Trial *terms, Strategy *strategy, Handbook *base) {
  strategy_work_cancel(work);
  if (!work->worker)
    work->worker = worker_new(BUDGET_STRATEGY);
  work->cancellable = g_cancellable_new();
  work->monitor = monitor_new(work->cancellable, NO_TIME_LIMIT);
  Job *job = g_new(Job, 1);
  *job = (Job){*terms, line_copy(terms->start), base};
  job->trial.start = job->start;
  job->trial.strategy = strategy;
  job->trial.monitor = work->monitor;
  job->trial.memory = budget_share(BUDGET_STRATEGY).memory;
  GTask *task = g_task_new(NULL, work->cancellable, on_done, work);
  g_task_set_task_data(task, job, job_free);
  worker_run(work->worker, job->start->game, task, run);
}

void strategy_work_test(StrategyWork *work, const Trial *terms, Strategy *strategy) {
  start(work, terms, strategy, NULL);
}

void strategy_work_repair(StrategyWork *work, const Trial *terms, Handbook *base) {
  start(work, terms, NULL, base);
}

void strategy_work_cancel(StrategyWork *work) {
  g_cancellable_cancel(work->cancellable);
  g_clear_object(&work->cancellable);
  work->monitor = NULL;
}

Monitor *strategy_work_monitor(const StrategyWork *work) {
  return work->monitor;
}

StrategyWork *strategy_work_new(void (*deliver)(gpointer owner, Finding *finding), gpointer owner) {
  StrategyWork *work = g_new(StrategyWork, 1);
  *work = (StrategyWork){deliver, owner};
  return work;
}

void strategy_work_free(StrategyWork *work) {
  strategy_work_cancel(work);
  g_clear_pointer(&work->worker, worker_free);
  g_free(work);
}
