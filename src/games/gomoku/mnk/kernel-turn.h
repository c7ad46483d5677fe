/* The order of the moves of one turn, and those that need no search. */
#pragma once

#include <string.h>

#include "games/gomoku/mnk/kernel-node.h"

/* The attacker's lines count double, for either side. */
static inline void weigh_cells(const Node *node, guint64 *weights) {
  memcpy(weights, node->shape->centrality, (gsize)node->shape->cells * sizeof *weights);
  add_weights(node, ATTACKER, 2, weights);
  add_weights(node, DEFENDER, 1, weights);
}

typedef struct {
  Cells untried;
  Cells refuted; /* by a search or by a zone */
  Cells needed;  /* must stay empty, for other moves were dropped in their favour */
  Cells postponed;
  guint64 weights[MOST_CELLS];
} Turn;

static inline void turn_begin(Turn *turn, const Node *node, Cells moves) {
  turn->untried = moves;
  turn->refuted = turn->needed = turn->postponed = NO_CELLS;
  weigh_cells(node, turn->weights);
}

/* The next move that is worth a search, or MNK_NO_CELL. */
static inline int turn_next(Turn *turn, const Node *node) {
  while (cells_any(turn->untried)) {
    int cell = heaviest_cell(turn->untried, turn->weights);
    cells_remove(&turn->untried, cell);
    int better = cells_any(turn->refuted)
                     ? cells_first(cells_and(node_betters(node, cell), turn->refuted))
                     : MNK_NO_CELL;
    if (better == MNK_NO_CELL)
      return cell;
    cells_add(&turn->needed, better);
  }
  return MNK_NO_CELL;
}

/* Puts a move back, behind all others. Returns FALSE instead if it has waited once already. */
static inline gboolean turn_postpone(Turn *turn, int cell) {
  if (cells_has(&turn->postponed, cell))
    return FALSE;
  cells_add(&turn->postponed, cell);
  cells_add(&turn->untried, cell);
  turn->weights[cell] = 0;
  return TRUE;
}

/* The move failed, and so do its twins and all moves outside its zone. Returns whether the zone
 * struck any off. */
static inline gboolean turn_refute(Turn *turn, const Node *node, int cell, Cells zone) {
  Cells outside = cells_minus(turn->untried, zone);
  turn->untried = cells_and(turn->untried, zone);
  cells_join(&turn->refuted, &outside);
  cells_add(&turn->refuted, cell);
  for (guint symmetry = 1; node->symmetries >> symmetry; symmetry++)
    if (node->symmetries >> symmetry & 1) {
      cells_remove(&turn->untried, node->shape->images[symmetry][cell]);
      turn->needed = node->empty;
    }
  return cells_any(outside);
}
