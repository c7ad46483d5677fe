/* The Strategy page's tests and repairs, one at a time on a solver thread of their own. A new job
 * cancels the last, so a late finding never arrives. Main thread only. */
#pragma once

#include "analysis/sage/repair.h"

/* One of the three is set. */
typedef struct {
  Verification *verification;
  Repair *repair;
  GError *error;
} Finding;

/* Returns at once: a large graph is taken apart on another thread. */
void finding_free(Finding *finding);

typedef struct StrategyWork StrategyWork;

/* `deliver` takes the finding. */
StrategyWork *strategy_work_new(void (*deliver)(gpointer owner, Finding *finding), gpointer owner);
/* Returns at once, however busy the thread is. */
void strategy_work_free(StrategyWork *work);

/* Of `terms` these read the start, the player, the aim and the choices. They take the strategy or
 * the handbook. */
void strategy_work_test(StrategyWork *work, const Trial *terms, Strategy *strategy);
void strategy_work_repair(StrategyWork *work, const Trial *terms, Handbook *base);

void strategy_work_cancel(StrategyWork *work);
/* NULL unless a job runs. A job that is stopped through it still delivers what it has. */
Monitor *strategy_work_monitor(const StrategyWork *work);
