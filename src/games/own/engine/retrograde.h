/* Labelling a graph backwards from its ends.
 *
 * It is done twice. With every unexplored position counted as neither won nor lost, it gives the
 * most moves that a win or a loss takes; with every one counted as both, the least. What is neither
 * even then is a draw, since play from it can go on for ever. */
#pragma once

#include "games/own/engine/label.h"

typedef struct {
  Label label;
  guint32 first_edge, edge_count; /* without edges, its label is given */
  guint32 visit;
  guint8 is_fresh, is_troubled;
} GraphNode;

/* `edges` are indices of nodes. Returns FALSE, with every label still true, if it was stopped. */
gboolean retrograde_label(GArray *nodes, const GArray *edges, gboolean wants_grundy, Mover *mover);
