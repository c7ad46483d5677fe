/* The Strategy page's tests and repairs, as jobs. */
#pragma once

#include "analysis/sage/openings.h"
#include "analysis/sage/repair.h"
#include "app/model/job.h"

/* One of the first three is set. */
typedef struct {
  Verification *verification;
  Repair *repair;
  GError *error;
  GArray *openings; /* Opening; only if the strategy fell silent before any game was over */
  gboolean suits_other_player; /* set with the openings */
} Finding;

/* Returns at once: a large graph is taken apart on another thread. */
void finding_free(Finding *finding);

/* The test, or that of the repaired strategy. NULL for NULL. */
const Verification *finding_verification(const Finding *finding);

/* The start of a JobKind for the jobs below. Their answer is a Finding. */
#define STRATEGY_WORK(deliver)                                                                     \
  strategy_work_run, deliver, (GDestroyNotify)finding_free, strategy_question_free, BUDGET_STRATEGY
gpointer strategy_work_run(const Job *job);
void strategy_question_free(gpointer data);

/* Of `terms` these read the start, the player, the aim and the choices. They take the strategy or
 * the handbook. */
Job *strategy_test_job(const JobKind *kind, const Trial *terms, Strategy *strategy);
Job *strategy_repair_job(const JobKind *kind, const Trial *terms, Handbook *base);
