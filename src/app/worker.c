#include "app/worker.h"

#include <sys/resource.h>

#include "catalog/catalog.h"

struct Worker {
  GAsyncQueue *jobs;
  EngineLimits limits;
};

/* A job without a task ends the thread. */
typedef struct {
  Game *game;
  GTask *task;
  WorkFunc work;
  EngineLimits limits;
} Job;

/* A solver takes every core, and the window must not queue behind it. On Linux a priority belongs
 * to one thread, and to those that it starts. */
static void give_way(void) {
#ifdef __linux__
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
#endif
}

static gpointer serve(gpointer data) {
  give_way();
  g_autoptr(GAsyncQueue) jobs = data;
  g_autoptr(Engine) engine = NULL;
  for (;;) {
    g_autofree Job *job = g_async_queue_pop(jobs);
    g_autoptr(Game) game = job->game;
    g_autoptr(GTask) task = job->task;
    if (!task)
      return NULL;
    if (g_task_return_error_if_cancelled(task))
      continue;
    if (engine && !game_equal(engine_game(engine), game))
      g_clear_pointer(&engine, engine_free);
    if (!engine)
      engine = catalog_engine_new(game, job->limits);
    job->work(engine, g_task_get_task_data(task));
    g_task_return_boolean(task, TRUE);
  }
}

Worker *worker_new(EngineLimits limits) {
  Worker *worker = g_new(Worker, 1);
  worker->limits = limits;
  worker->jobs = g_async_queue_new();
  g_thread_unref(g_thread_new("solver", serve, g_async_queue_ref(worker->jobs)));
  return worker;
}

void worker_free(Worker *worker) {
  g_async_queue_push(worker->jobs, g_new0(Job, 1));
  g_async_queue_unref(worker->jobs);
  g_free(worker);
}

void worker_run(Worker *worker, const Game *game, GTask *task, WorkFunc work) {
  Job job = {game_ref(game), task, work, worker->limits};
  g_async_queue_push(worker->jobs, g_memdup2(&job, sizeof job));
}
