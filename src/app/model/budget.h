/* The time, threads and memory that all the solving of the window may take, and how they are
 * shared. Any thread may call these.
 *
 * An engine keeps its tables from job to job, so each part of a window has a fixed share of the
 * memory. Threads are wanted only while a job runs, so they are lent, across all windows. */
#pragma once

#include "solve/engine.h"

typedef enum {
  BUDGET_ANALYSIS,
  BUDGET_QUESTION, /* a window has two: the opponent, and "Why?" */
  BUDGET_STRATEGY,
  BUDGET_REPORT,
  BUDGET_ARTICLE,
} BudgetPart;

/* How long a person is kept waiting for the answer to a question. */
#define QUESTION_SECONDS 4.0

/* The longest wait for a search that may never end, until the person chooses another. */
#define USUAL_SECONDS 5.0
void budget_set_seconds(double seconds);
/* A limit that suits the usual wait, in proportion to the chosen one. */
double budget_seconds(double usual);

/* Every core, and a quarter of the machine's memory up to 2 GiB. */
EngineLimits budget_default(void);
/* The default, until it is set. */
EngineLimits budget_total(void);
/* A worker heeds it from its next job. */
void budget_set_total(EngineLimits total);

/* To make an engine with. The sage of a part that has one may take as much memory again. */
EngineLimits budget_share(BudgetPart part);

/* Lends the threads that no other job has. It lends one even if none is free, so that no job waits
 * for another. */
guint budget_borrow_threads(BudgetPart part);
void budget_return_threads(guint threads);
