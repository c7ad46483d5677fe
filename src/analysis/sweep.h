/* A walk over a record that yields each legal position, for solving in the
 * background: first the line on screen, from its end, where solving is cheapest; then the rest of
 * the tree. Start it again after any change to the tree or the path. */
#pragma once

#include "record/record.h"

typedef struct {
  const Record *record;
  const GPtrArray *path; /* the nodes of the line on screen, from the root */
  const Node *next;      /* NULL once the walk is over */
  gboolean in_tree;
} Sweep;

Sweep sweep_start(const Record *record, const GPtrArray *path);
/* NULL when none is left. */
const Position *sweep_next(Sweep *sweep);

static inline gboolean path_holds(const GPtrArray *path, const Node *node) {
  return node->depth < path->len && path->pdata[node->depth] == node;
}
