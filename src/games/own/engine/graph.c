#include "games/own/engine/graph.h"

#include "games/own/engine/retrograde.h"
#include "games/own/engine/twins.h"

enum {
  FIRST_WORK = 1 << 12,
  /* A Grundy value needs every position below it, so in a game without end the search gives up. */
  MOST_NODES_FOR_GRUNDY = 1 << 21,
  /* With the slack of growing arrays, and the room of a labelling. */
  NODE_BYTES = 2 * sizeof(GraphNode) + 7 * sizeof(guint32),
  EDGE_BYTES = 3 * sizeof(guint32),
  /* Stands for the end of every move that has no value. */
  NOWHERE = 0,
};
#define MOST_BYTES ((guint64)G_MAXINT32 * EDGE_BYTES)

struct StateGraph {
  Mover *mover;
  Mover judge; /* of the positions that the mover's visitors meet */
  gboolean wants_grundy;
  KnownLabel known;
  gpointer known_data;
  StateTable *states; /* the state of node i has the number i − 1 */
  GArray *nodes, *edges;
  guint32 visit;
  gboolean has_news; /* since it was labelled */
  Player next_side;
  gsize memory;
  gboolean has_overflowed; /* with the moves of one position, which were then dropped */
  /* For each size of board that was met, its turns + 1. Of twins, only the leader is a node. */
  guint8 turns[BOARD_MOST_SIDE + 1][BOARD_MOST_SIDE + 1];
};

static GraphNode *node_at(const StateGraph *graph, guint32 index) {
  return &g_array_index(graph->nodes, GraphNode, index);
}

StateGraph *state_graph_new(Mover *mover, gboolean wants_grundy, KnownLabel known, gpointer data) {
  StateGraph *graph = g_new(StateGraph, 1);
  *graph = (StateGraph){mover,
                        *mover,
                        wants_grundy,
                        known,
                        data,
                        state_table_new(),
                        g_array_new(FALSE, FALSE, sizeof(GraphNode)),
                        g_array_new(FALSE, FALSE, sizeof(guint32))};
  GraphNode nowhere = {LABEL_UNKNOWN};
  g_array_append_val(graph->nodes, nowhere);
  return graph;
}

void state_graph_free(StateGraph *graph) {
  state_table_free(graph->states);
  g_array_unref(graph->nodes);
  g_array_unref(graph->edges);
  g_free(graph);
}

gsize state_graph_bytes(const StateGraph *graph) {
  return state_table_bytes(graph->states) + (gsize)graph->nodes->len * NODE_BYTES +
         (gsize)graph->edges->len * EDGE_BYTES;
}

static gboolean is_full(const StateGraph *graph) {
  return graph->has_overflowed || state_graph_bytes(graph) > MIN(graph->memory, MOST_BYTES);
}

static State leader_of(StateGraph *graph, State state, gint64 *room) {
  const Rulebook *book = graph->mover->book;
  if (!book->has_board)
    return state;
  Tiles tiles = tiles_of(book, state);
  guint8 *turns = &graph->turns[tiles.width][tiles.height];
  if (*turns == 0)
    *turns = (guint8)(twins_find_turns(book, state) + 1);
  return twins_leader(book, *turns - 1U, state, room);
}

Label state_graph_label(StateGraph *graph, State state, Player side) {
  gint64 room[TWIN_MOST_WORDS];
  guint32 number = state_table_find(graph->states, leader_of(graph, state, room), side);
  return node_at(graph, number == STATE_ABSENT ? NOWHERE : number + 1)->label;
}

static guint32 add_node(StateGraph *graph, State state, Player side) {
  gint64 room[TWIN_MOST_WORDS];
  guint32 index = state_table_add(graph->states, leader_of(graph, state, room), side) + 1;
  if (index < graph->nodes->len)
    return index;
  GraphNode node = {LABEL_UNKNOWN};
  Fate fate = mover_ending(&graph->judge, state, side);
  if (fate == FATE_OPEN)
    node.is_fresh = !graph->known(graph->known_data, state, side, &node.label);
  else
    node.label = label_of_end(fate, TRUE);
  node.is_troubled = fate == FATE_TROUBLE;
  g_array_append_val(graph->nodes, node);
  return index;
}

void state_graph_learn(StateGraph *graph) {
  for (guint32 index = 1; index < graph->nodes->len && mover_spend(graph->mover, 1); index++) {
    Player side = PLAYER_FIRST;
    State state = state_table_get(graph->states, index - 1, &side);
    GraphNode known = {LABEL_UNKNOWN};
    if (graph->known(graph->known_data, state, side, &known.label)) {
      *node_at(graph, index) = known;
      graph->has_news = TRUE;
    }
  }
}

static gboolean add_edge(gpointer data, State next, const MoveRun *run, gint64 t) {
  StateGraph *graph = data;
  guint32 index = add_node(graph, next, graph->next_side);
  g_array_append_val(graph->edges, index);
  return !is_full(graph);
}

/* Leaves the node fresh if the memory or the monitor cuts it short. */
static void expand(StateGraph *graph, guint32 index) {
  Player side = PLAYER_FIRST;
  State state = state_table_get(graph->states, index - 1, &side);
  guint32 first = graph->edges->len;
  Trouble trouble = TROUBLE_NONE;
  graph->next_side = mover_side(graph->mover, player_other(side));
  if (!mover_visit_moves(graph->mover, state, side, add_edge, graph, &trouble) &&
      trouble != TROUBLE_TOO_MANY) {
    graph->has_overflowed = is_full(graph);
    g_array_set_size(graph->edges, first);
    return;
  }
  g_array_append_vals(graph->edges, &(guint32){NOWHERE}, trouble != TROUBLE_NONE);
  GraphNode *node = node_at(graph, index);
  node->first_edge = first;
  node->edge_count = graph->edges->len - first;
  node->is_fresh = FALSE;
  node->is_troubled = trouble != TROUBLE_NONE;
  if (node->edge_count == 0)
    node->label = label_of_end(mover_stuck(graph->mover), FALSE);
  graph->has_news = TRUE;
}

static gboolean is_settled(const StateGraph *graph, guint32 index, Need need) {
  Label label = node_at(graph, index)->label;
  return label_meets(label, need) && (!graph->wants_grundy || label.grundy != GRUNDY_NONE ||
                                      graph->nodes->len > MOST_NODES_FOR_GRUNDY);
}

static void enqueue(StateGraph *graph, GArray *queue, guint32 index, Need need) {
  GraphNode *node = node_at(graph, index);
  if (node->visit != graph->visit && !is_settled(graph, index, need)) {
    node->visit = graph->visit;
    g_array_append_val(queue, index);
  }
}

/* Expands the nearest positions that the roots still depend on, and returns one of those that has
 * trouble, or NOWHERE. `is_open` tells whether any of them was fresh. */
static guint32 explore(StateGraph *graph, const GArray *roots, Need need, guint64 work,
                       gboolean *is_open) {
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint32));
  guint64 limit = graph->edges->len + MIN(work, G_MAXUINT32);
  guint32 troubled = NOWHERE;
  graph->visit++;
  for (guint i = 0; i < roots->len; i++)
    enqueue(graph, queue, g_array_index(roots, guint32, i), need);
  for (guint next = 0; next < queue->len; next++) {
    guint32 index = g_array_index(queue, guint32, next);
    if (node_at(graph, index)->is_fresh) {
      *is_open = TRUE;
      if (graph->edges->len >= limit || is_full(graph) || !mover_spend(graph->mover, 1))
        break;
      expand(graph, index);
    }
    const GraphNode *node = node_at(graph, index);
    troubled = !troubled && node->is_troubled ? index : troubled;
    for (guint32 k = 0; k < node->edge_count; k++)
      enqueue(graph, queue, g_array_index(graph->edges, guint32, node->first_edge + k),
              need.is_winner_enough ? need : NEED_VALUE);
  }
  return troubled;
}

static gboolean label(StateGraph *graph) {
  if (graph->has_news && !graph->mover->is_stopped)
    graph->has_news =
        !retrograde_label(graph->nodes, graph->edges, graph->wants_grundy, graph->mover);
  return !graph->mover->is_stopped;
}

GraphOutcome state_graph_settle(StateGraph *graph, const StateTable *roots, Need need, guint64 work,
                                gsize memory, GError **error) {
  g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint32));
  for (guint32 i = 0; i < state_table_count(roots); i++) {
    Player side = PLAYER_FIRST;
    State state = state_table_get(roots, i, &side);
    guint32 index = add_node(graph, state, side);
    g_array_append_val(indices, index);
  }
  graph->memory = memory;
  graph->has_overflowed = FALSE;
  for (guint32 before = graph->edges->len; label(graph);) {
    guint64 spent = graph->edges->len - before;
    gboolean may_grow = spent < work && !is_full(graph), is_open = FALSE;
    guint64 round = may_grow ? MIN(MAX(graph->edges->len, FIRST_WORK), work - spent) : 0;
    guint32 troubled = explore(graph, indices, need, round, &is_open);
    if (is_open && !may_grow)
      return is_full(graph) ? GRAPH_FULL : GRAPH_UNFINISHED;
    if (is_open)
      continue;
    if (!troubled)
      return GRAPH_SETTLED;
    Player side = PLAYER_FIRST;
    State state = state_table_get(graph->states, troubled - 1, &side);
    mover_check(&graph->judge, state, side, error);
    return GRAPH_TROUBLED;
  }
  return GRAPH_UNFINISHED;
}
