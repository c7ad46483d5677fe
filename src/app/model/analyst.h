/* Decides what the worker solves next, and keeps what it has proved.
 *
 * The position in focus comes first: every move of it, then whether it is a zugzwang. After that
 * come the other positions that its owner wants valued. A new focus pre-empts all of it. Results
 * are filed under their positions, so one can never be shown for another. An open-ended engine gets
 * a few seconds for the focus and a moment for each other position, once. Main thread only. */
#pragma once

#include "analysis/review.h"
#include "solve/engine.h"

typedef struct Analyst Analyst;

typedef struct {
  /* Something is newly proved, or the work has started or ended. */
  void (*changed)(gpointer data);
  /* The next position that should have a value, if it has none yet; NULL after the last. */
  const Position *(*next_wanted)(gpointer data);
  /* The answer to analyst_prove(), for the position in focus; valid during the call. */
  void (*proved)(gpointer data, const Proof *proof);
} AnalystOwner;

typedef enum {
  ANALYST_IDLE,
  ANALYST_SOLVING_FOCUS,
  ANALYST_SOLVING_OTHERS,
  ANALYST_PROVING,
  ANALYST_STOPPED,
} AnalystState;

Analyst *analyst_new(const AnalystOwner *owner, gpointer data);
/* Returns at once, however busy the worker is. */
void analyst_free(Analyst *self);

/* Also resumes after a stop. */
void analyst_focus(Analyst *self, const Position *position);
void analyst_stop(Analyst *self);

/* Once the search of the focus is over, makes its solution and the ledger agree on `node`, which
 * has the position in focus, and on the moves after it. */
void analyst_reconcile(Analyst *self, const Node *node);

/* Whether the search of the focus has used up its time and left something unknown. */
gboolean analyst_may_think_longer(const Analyst *self);
/* Searches the focus again, several times longer than the last time. What is proved stays. */
void analyst_think_longer(Analyst *self);
/* It has steps while a certificate is checked, which the search waits for. */
Progress analyst_checking(const Analyst *self);
/* The time that the search of the focus has been given, or NO_TIME_LIMIT. */
double analyst_time_limit(const Analyst *self);

/* Whether the focus is a proved win whose proof the engine can hand over. */
gboolean analyst_may_prove(const Analyst *self);
/* Fetches that proof before any other work. A new focus or a stop cancels it. */
void analyst_prove(Analyst *self);

AnalystState analyst_state(const Analyst *self);
Progress analyst_progress(const Analyst *self);

/* What is proved of the position in focus. Valid until the next change. A huge list of moves is
 * empty until its search ends. */
const Solution *analyst_solution(const Analyst *self);
gboolean analyst_is_zugzwang(const Analyst *self);
Ledger *analyst_ledger(const Analyst *self);
