/* A student's attempts at a problem of the record. Each move is judged by the solver, so any right
 * one is accepted, and the computer then replies on the board. None of this enters the record. The
 * signal "changed" follows every change of the status. Main thread only. */
#pragma once

#include <gio/gio.h>

#include "app/model/session.h"

#define SARRUS_TYPE_PROBLEM (sarrus_problem_get_type())
G_DECLARE_FINAL_TYPE(SarrusProblem, sarrus_problem, SARRUS, PROBLEM, GObject)

typedef enum {
  PROBLEM_NONE,
  PROBLEM_OPEN, /* its answers are in sight */
  PROBLEM_POSED,
  PROBLEM_CHECKING,
  PROBLEM_RIGHT,
  PROBLEM_WRONG,
  PROBLEM_UNDECIDED, /* too little is proved, or no move is better than another */
  PROBLEM_ANSWERED,
} ProblemPhase;

/* The session's one problem, which it owns. */
SarrusProblem *sarrus_problem_of(SarrusSession *session);
ProblemPhase sarrus_problem_get_phase(SarrusProblem *self);
/* What to tell the student; empty in PROBLEM_NONE. */
const char *sarrus_problem_get_remark(SarrusProblem *self);

/* hint, retry and answer, and the stateful "posed", which marks the current node as a problem. */
GActionGroup *sarrus_problem_get_actions(SarrusProblem *self);

/* Right, wrong or undecided, from the results before and after a move. */
ProblemPhase problem_judge(Player mover, Result before, Result after);
