/* The thread behind a JobRunner. Jobs run one after another on an engine that lasts from
 * job to job, and no call here waits for them. Call these on the main thread. */
#pragma once

#include "app/model/budget.h"

typedef struct Worker Worker;

/* Runs on the worker's thread, with an engine for the game of the job, if it has one. */
typedef void (*WorkFunc)(Engine *engine, gpointer task_data);

Worker *worker_new(void);
/* Cancel the jobs first: the thread ends by itself after the last of them. */
void worker_free(Worker *worker);

/* Takes `task`, runs `work` on its task data, and then returns it with TRUE. A task that is
 * cancelled before its turn is not run. */
void worker_run(Worker *worker, const Game *game, BudgetPart part, GTask *task, WorkFunc work);
