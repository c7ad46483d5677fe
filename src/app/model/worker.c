#include "app/model/worker.h"

#include <sys/resource.h>

#include "catalog/catalog.h"

struct Worker {
  GAsyncQueue *jobs;
};

/* A job without a task ends the thread. */
typedef struct {
  Game *game;
  GTask *task;
  WorkFunc work;
  BudgetPart part;
} Queued;

/* A solver may take every core, and the window must not queue behind it. On Linux a priority
 * belongs to one thread, and to those that it starts. */
static void give_way(void) {
#ifdef __linux__
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
#endif
}

static gpointer serve(gpointer data) {
  give_way();
  g_autoptr(GAsyncQueue) jobs = data;
  g_autoptr(Engine) engine = NULL;
  EngineLimits made_with = {0};
  for (;;) {
    g_autofree Queued *job = g_async_queue_pop(jobs);
    g_autoptr(Game) game = job->game;
    g_autoptr(GTask) task = job->task;
    if (!task)
      return NULL;
    if (g_task_return_error_if_cancelled(task))
      continue;
    if (!game) {
      job->work(NULL, g_task_get_task_data(task));
      g_task_return_boolean(task, TRUE);
      continue;
    }
    EngineLimits share = budget_share(job->part);
    if (!engine || !game_equal(engine_game(engine), game) || share.threads != made_with.threads ||
        share.memory != made_with.memory) {
      g_clear_pointer(&engine, engine_free);
      engine = catalog_engine_new(game, made_with = share);
    }
    guint threads = budget_borrow_threads(job->part);
    engine_set_threads(engine, threads);
    job->work(engine, g_task_get_task_data(task));
    budget_return_threads(threads);
    g_task_return_boolean(task, TRUE);
  }
}

Worker *worker_new(void) {
  Worker *worker = g_new(Worker, 1);
  worker->jobs = g_async_queue_new();
  g_thread_unref(g_thread_new("solver", serve, g_async_queue_ref(worker->jobs)));
  return worker;
}

void worker_free(Worker *worker) {
  g_async_queue_push(worker->jobs, g_new0(Queued, 1));
  g_async_queue_unref(worker->jobs);
  g_free(worker);
}

void worker_run(Worker *worker, const Game *game, BudgetPart part, GTask *task, WorkFunc work) {
  Queued job = {game ? game_ref(game) : NULL, task, work, part};
  g_async_queue_push(worker->jobs, g_memdup2(&job, sizeof job));
}
