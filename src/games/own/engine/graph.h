/* The method for any rules: the positions that can follow from some roots, explored breadth first
 * as far as their labels need, and labelled backwards. They may repeat, and may have no end. */
#pragma once

#include "games/own/engine/label.h"

typedef struct StateGraph StateGraph;

/* The exact label of a position that need not be explored, with a Grundy value if those are wanted.
 */
typedef gboolean (*KnownLabel)(gpointer data, State state, Player side, Label *label);

/* The mover must outlive it. Every `side` is one of mover_side(). */
StateGraph *state_graph_new(Mover *mover, gboolean wants_grundy, KnownLabel known, gpointer data);
void state_graph_free(StateGraph *graph);

/* Asks again for the known labels, when there are more of them. */
void state_graph_learn(StateGraph *graph);

gsize state_graph_bytes(const StateGraph *graph);
Label state_graph_label(StateGraph *graph, State state, Player side);

typedef enum {
  GRAPH_SETTLED,
  GRAPH_UNFINISHED, /* the work allowed was spent, or the monitor said stop */
  GRAPH_FULL,
  GRAPH_TROUBLED, /* what is left depends on a move with no value; the error tells which */
} GraphOutcome;

/* Works, in rounds that double, until the label of every root meets the need. `work` counts moves.
 */
GraphOutcome state_graph_settle(StateGraph *graph, const StateTable *roots, Need need, guint64 work,
                                gsize memory, GError **error);
