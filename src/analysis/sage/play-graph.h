/* Every game that a strategy can lead to, as a graph in which each position stands once, with the
 * number of games of each ending below it. Where play can go round in a circle, that is a draw, and
 * the counts of the endings within reach stand past their limit. Nothing here recurses. */
#pragma once

#include <gmp.h>

#include "analysis/sage/trial.h"

/* From the side of the strategy. A silent "game" stops where the strategy gives no move. */
typedef enum { ENDING_WON, ENDING_DRAWN, ENDING_LOST, ENDING_SILENT, ENDING_KINDS } Ending;

/* Larger counts are not kept: in a long game their digits would fill the memory. */
enum { MOST_COUNT_BITS = 1024 };

typedef struct Vertex Vertex;

typedef struct {
  Move move;
  Vertex *to; /* NULL if the work was stopped first */
} Edge;

struct Vertex {
  Position *position;
  Edge *edges;
  guint n_edges;
  guint number;                /* in PlayGraph.vertices */
  guint open_at;               /* its place on the walk's stack, from 1; 0 once it is left */
  guint8 circles;              /* play from here can go on for ever */
  guint8 on_circle;            /* set on every vertex of some circles, if there are any */
  guint32 steps[ENDING_KINDS]; /* if it circles: 1 + the fewest moves to such an end, or 0 */
  mpz_t games[ENDING_KINDS];
};

typedef struct {
  Vertex *root;
  GPtrArray *vertices; /* each after all that it leads to, unless it circles */
  guint64 silent;      /* positions */
  gboolean is_aided;   /* somewhere the solver chose among the moves that the strategy allows */
  gboolean complete;   /* FALSE if time or memory ran out: then every count is a lower bound */
} PlayGraph;

/* Fails by the strategy's own fault, or if the rules give a reply no value. */
PlayGraph *play_graph_new(const Trial *trial, GError **error);
void play_graph_free(PlayGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlayGraph, play_graph_free)

static inline gboolean vertex_reaches(const Vertex *vertex, Ending ending) {
  return vertex && mpz_sgn(vertex->games[ending]) > 0;
}

/* The worst ending below a vertex that misses the aim: a loss, else a draw, else silence.
 * ENDING_WON if there is none. */
Ending vertex_failure(const Vertex *vertex, Aim aim);

/* The first move that brings such an ending nearer, or keeps up an endless draw. NULL at the end.
 */
const Edge *vertex_edge_towards(const Vertex *vertex, Ending ending);

/* An array of Move: the first of each class of symmetric ones. */
GArray *moves_up_to_symmetry(const Position *position);

/* A count past the limit stays just past it. */
void count_add(mpz_ptr sum, mpz_srcptr term);
gboolean count_is_exact(mpz_srcptr count);
