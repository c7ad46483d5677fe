/* The prover's table: a graph of positions in a block of memory of fixed size, shared by threads.
 *
 * A vertex's edges are read and changed under its lock. Once it is proved they never change, and
 * anyone may read them. */
#pragma once

#include <math.h>
#include <stdatomic.h>

#include "games/gomoku/engine/fours.h"

/* A place in the store, or 0 for none. */
typedef guint32 VertexId;

/* How much work the attacker's win, and its refutation, seem to need. A refutation claims nothing:
 * it says only that the moves tried do not win. */
typedef struct {
  _Alignas(8) float proof;
  float disproof;
} ProofNumbers;

#define NUMBERS_PROVED ((ProofNumbers){0, INFINITY})
#define NUMBERS_REFUTED ((ProofNumbers){INFINITY, 0})

typedef enum {
  EDGE_BY_FOURS = 1 << 0, /* a chain of fours wins, from the spot in `child` */
  EDGE_NO_FOURS = 1 << 1, /* no chain follows this defence */
  EDGE_COVERS = 1 << 2,   /* its proof also answers the defences that have no edge */
  EDGE_IS_FOUR = 1 << 3,  /* a defence that must be blocked */
} EdgeFlag;

typedef struct {
  VertexId child;
  Spot spot; /* SPOT_NONE for a pass */
  guint8 flags;
  guint8 length;         /* of the chain, under EDGE_BY_FOURS */
  float proof, disproof; /* while there is no child */
  float odds;            /* from 1 up: an unlikely attack multiplies its child's proof number */
} Edge;

/* How far the defences of a vertex are listed. */
typedef enum {
  STAGE_THREAT, /* all of them, against a chain of fours */
  STAGE_LIKELY, /* the likeliest, against a quiet move */
  STAGE_PASS,   /* and a pass */
  STAGE_ZONE,   /* and all in the zone of the pass */
} DefenceStage;

/* A position and what is asked of it. The store compares all of it, not only a hash. */
typedef struct {
  const Field *field;
  Player attacker;
  gboolean is_attackers_turn;
} VertexKey;

/* Its stones follow it in the store. */
typedef struct {
  guint64 hash; /* of the stones; the two lowest bits are the rest of the key */
  _Atomic ProofNumbers numbers;
  VertexId next; /* in its bucket */
  guint32 edges; /* a place in the store */
  guint32 work;  /* positions expanded below it */
  float omitted; /* the least proof number of the attacks that are not listed yet */
  guint16 stone_count;
  guint16 count;
  guint16 active; /* the defences from here on wait until those before are answered */
  guint16 sifted; /* the zones of the defences before this have been used */
  guint16 length; /* plies in the longest line of its proof */
  guint8 stage;   /* DefenceStage */
  guint8 order;   /* how many covering edges its proof nests, chains of one move aside */
  atomic_uchar visitors;
  atomic_bool is_locked;
} Vertex;

typedef struct {
  guint64 *words;
  gsize size, spare; /* in words: the room, and a reserve past it */
  gsize pause;       /* how many may be used before store_tidy is due */
  atomic_size_t used;
  _Atomic VertexId *buckets;
  guint bucket_mask;
} Store;

/* Its memory is touched only as it fills. `threads` may add to it at once. */
Store *store_new(gsize memory, guint threads);
void store_free(Store *store);
void store_clear(Store *store);

/* Each thread may add one more vertex or list of edges, and must then wait for store_tidy. */
static inline gboolean store_is_due(Store *store) {
  return atomic_load_explicit(&store->used, memory_order_relaxed) >= store->pause;
}

/* Makes room, at need by forgetting what took least work. Every VertexId becomes void. */
void store_tidy(Store *store);

VertexId store_find(const Store *store, VertexKey key);
/* Copies a draft and its `count` edges in. */
VertexId store_add(Store *store, VertexKey key, Vertex *draft, const Edge *edges);
void store_append_edges(Store *store, Vertex *vertex, const Edge *edges, guint count);

static inline Vertex *store_vertex(const Store *store, VertexId id) {
  return (Vertex *)&store->words[id];
}

static inline Edge *store_edges(const Store *store, const Vertex *vertex) {
  return (Edge *)((guint32 *)store->words + vertex->edges);
}

/* Drops all edges of a vertex but one. */
static inline void vertex_keep_edge(Vertex *vertex, guint index) {
  vertex->edges += index * (guint32)(sizeof(Edge) / sizeof(guint32));
  vertex->count = vertex->active = 1;
}

static inline ProofNumbers vertex_numbers(Vertex *vertex) {
  return atomic_load_explicit(&vertex->numbers, memory_order_acquire);
}

static inline gboolean numbers_are_proved(ProofNumbers numbers) {
  return numbers.proof <= 0;
}

static inline gboolean numbers_are_final(ProofNumbers numbers) {
  return numbers.proof <= 0 || isinf(numbers.proof);
}

static inline gboolean store_is_proved(const Store *store, VertexId id) {
  return id && numbers_are_proved(vertex_numbers(store_vertex(store, id)));
}

static inline Edge edge_by_fours(Spot spot, const FourChain *chain) {
  return (Edge){chain->spots[0], spot, EDGE_BY_FOURS, (guint8)chain->length, 0, INFINITY};
}

static inline gboolean edges_hold(const Edge *edges, guint count, Spot spot) {
  for (guint i = 0; i < count; i++)
    if (edges[i].spot == spot)
      return TRUE;
  return FALSE;
}

/* The field must hold the position in which the chain starts. */
static inline FourChain edge_chain(const Edge *edge, Field *field, Player attacker) {
  FourChain chain;
  Spot first = (Spot)edge->child;
  if (!fours_win(field, attacker, &first, 1, &chain))
    g_error("a chain of fours is lost");
  return chain;
}

static inline VertexId edge_child(const Edge *edge) {
  return edge->flags & EDGE_BY_FOURS ? 0 : edge->child;
}

static inline ProofNumbers edge_numbers(const Store *store, const Edge *edge) {
  return edge_child(edge) ? vertex_numbers(store_vertex(store, edge->child))
                          : (ProofNumbers){edge->proof, edge->disproof};
}

/* The plies in the longest line after a defence that is answered, or after a winning attack. */
static inline guint edge_length(const Store *store, const Edge *edge) {
  return edge_child(edge) ? store_vertex(store, edge->child)->length : edge->length;
}

/* Under its lock. */
static inline void vertex_count_visitor(Vertex *vertex, int change) {
  int visitors = atomic_load_explicit(&vertex->visitors, memory_order_relaxed) + change;
  atomic_store_explicit(&vertex->visitors, (guint8)visitors, memory_order_relaxed);
}

/* The attacker's winning edge after a defence that is answered. */
static inline const Edge *edge_answer(const Store *store, const Edge *defence) {
  return edge_child(defence) ? store_edges(store, store_vertex(store, defence->child)) : defence;
}

void vertex_wait_for_lock(Vertex *vertex);

static inline void vertex_lock(Vertex *vertex) {
  if (atomic_exchange_explicit(&vertex->is_locked, TRUE, memory_order_acquire))
    vertex_wait_for_lock(vertex);
}

static inline void vertex_unlock(Vertex *vertex) {
  atomic_store_explicit(&vertex->is_locked, FALSE, memory_order_release);
}
