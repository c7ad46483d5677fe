/* The search's inner loops, which work on eight lanes at once. The kernel-*.h files hold their one
 * source, which is compiled for any processor and again for AVX2. All are pure functions.
 *
 * A step "wins" if the mover scores at least the target after it, against any defence. */
#pragma once

#include "games/determinant/engine/completions.h"

/* The most empty cells that Kernels.endgame_wins takes, and the fewest. */
enum { ENDGAME_MOST = 6, ENDGAME_FEWEST = 5 };

/* How many of its worst steps a search tries early for the sake of the replies; see prover.c. */
enum { DECOYS = 3 };

/* A guess at how good each step is: greater is better, and the low byte is the step. */
typedef struct {
  _Alignas(32) guint32 of_cell[GRID_CELLS][GRID_CELLS]; /* by empty cell, then by number */
  guint empty;
} Ranking;

typedef struct {
  void (*rank)(const Node *node, Ranking *ranking);
  /* The most and the least promising step among some, or STEP_NONE if there are none. */
  Step (*best)(const Ranking *ranking, const StepSet *among);
  Step (*worst)(const Ranking *ranking, const StepSet *among);

  /* These two add winning steps to `wins`, and return whether they found any. The first finds steps
   * that win however the game goes on, and may miss some or all. The second is exact: if any step
   * wins, it finds at least one. */
  gboolean (*sure_wins)(const Node *node, gint32 target, StepSet *wins);
  gboolean (*endgame_wins)(const Completions *completions, const Node *node, gint32 target,
                           StepSet *wins);
} Kernels;

const Kernels *kernels_portable(void);

/* The fastest that this processor runs. */
const Kernels *kernels_fastest(void);
