/* How a game, or the play of a strategy, branches: the number of choices at each move, counted over
 * every position that can arise there. Nothing here solves. */
#pragma once

#include "analysis/sage/play-graph.h"

enum { BRANCHING_MOST_LEVELS = 24 };

typedef struct {
  guint fewest, most;  /* choices in the unfinished positions; a silent strategy has none */
  gboolean is_merged;  /* symmetric moves were counted as one */
  gboolean ends_games; /* some game is over before this move */
  /* The choices in one position of a sample line, and the one that the line takes. */
  GArray *moves;
  guint taken;
  Player mover;
} BranchingLevel;

typedef struct {
  BranchingLevel levels[BRANCHING_MOST_LEVELS];
  guint n_levels;
  gboolean goes_on; /* past the last level */
  mpz_t lines;      /* of play through all the levels, with the games that end sooner */
} Branching;

typedef struct {
  guint depth;       /* at most BRANCHING_MOST_LEVELS */
  gboolean symmetry; /* each player's first move is counted once for each class */
  gsize most_bytes;  /* that the positions after one level's moves would take; it bounds the time */
  Monitor *monitor;
} BranchingTerms;

/* Both stop at the last level that they could count in full. */
Branching *branching_of_game(const Position *start, BranchingTerms terms);
/* The graph must be complete, and has its own symmetry. */
Branching *branching_of_play(const PlayGraph *graph, BranchingTerms terms);
void branching_free(Branching *branching);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Branching, branching_free)

/* Whether the lines are the product of the levels' counts. */
gboolean branching_is_uniform(const Branching *branching);
