/* The exact search. Each thread has its own Prover, and all share one Workshop.
 *
 * Threads cooperate by asking the same question at the same time: each leaves for later the moves
 * that another is busy with, and finds the answers in the table. The answers are exact, so they do
 * not depend on the number of threads. */
#pragma once

#include <stdatomic.h>

#include "games/determinant/engine/kernels.h"
#include "games/determinant/engine/table.h"
#include "solve/monitor.h"

enum { BUSY_BITS = 10 };

/* The owner prepares the table and the completions for the position, and zeroes the rest. */
typedef struct {
  const Kernels *kernels;
  const Completions *completions;
  const BoundsTable *table;
  Monitor *monitor;
  /* For the check that a result does not rest on one cut. */
  gboolean ignores_commuting, ignores_symmetry;
  gboolean is_shared;    /* by more than one thread */
  atomic_bool dismissed; /* set it to stop every prover */
  /* Hashes of the moves being searched. A collision changes only the order of the work. */
  atomic_uint busy[1 << BUSY_BITS];
} Workshop;

/* Whether a position's score reaches a target. */
typedef struct {
  NodeKey key;
  gint32 target;
} Question;

/* Starts zeroed but for `workshop`. */
typedef struct {
  Workshop *workshop;
  guint64 polls;
  guint unreported;                   /* positions visited since the monitor was last polled */
  int abandon_below;                  /* searches with fewer empty cells return at once */
  guint asking;                       /* a bit for each entry of `questions` that is in use */
  Question questions[GRID_CELLS + 1]; /* from the root to the current node, by empty cells */
} Prover;

/* Once this is TRUE, whatever the functions below return means nothing. They store none of it. */
gboolean prover_stopped(const Prover *prover);

/* Whether the mover can score at least `target`. If so it may add to `wins` steps that do it. */
gboolean prover_reaches(Prover *prover, const Node *node, gint32 target, StepSet *wins);

/* The mover's score in best play. */
gint32 prover_score(Prover *prover, const Node *node);

/* Hands the count of visited positions to the monitor, and notices a stop. The search does so by
 * itself many times a millisecond. */
void prover_poll(Prover *prover);
