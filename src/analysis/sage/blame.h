/* Where a strategy first goes wrong. A wrong move is one after which the aim, within reach before
 * it, can no longer be forced. Every failed game has a first wrong move or ends in silence, unless
 * the aim was out of reach from the start, or the game goes round for ever. */
#pragma once

#include "analysis/sage/play-graph.h"

typedef struct Fault Fault;

/* The failed games that share their first wrong move, or the position where the strategy is silent.
 */
struct Fault {
  const Vertex *vertex;
  const Edge *edge; /* the wrong move; NULL for silence */
  Move better;      /* a move that keeps the aim; MOVE_NONE if none was proved */
  Result before, after;
  guint depth; /* moves from the start of the trial */
  mpz_t games; /* 0 if the play of the trial can circle */
};

typedef struct Blame Blame;

/* It solves, and finds fewer faults if the monitor stops it. The trial's aim must be settled, and
 * the graph must outlive the blame. */
Blame *blame_new(const Trial *trial, const PlayGraph *graph);
void blame_free(Blame *blame);

/* Fault: wrong moves before silences, the earliest first, then the costliest. */
const GPtrArray *blame_faults(const Blame *blame);

/* The fault of this move, or with NULL of the silence at this vertex; NULL if there is none. */
const Fault *blame_find(const Blame *blame, const Vertex *vertex, const Edge *edge);

/* Plays, at the end of `line`, a way from the start to the fault's position with no wrong move. */
void blame_lead_to(const Blame *blame, const Fault *fault, Line *line);
