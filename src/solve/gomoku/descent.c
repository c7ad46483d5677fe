#include "solve/gomoku/descent.h"

#include "solve/gomoku/attacks.h"
#include "solve/gomoku/defences.h"

enum { POLL_INTERVAL = 512, NO_EDGE = -1 };

/* What a vertex passes down to a child. */
typedef struct {
  int index; /* of the edge, or NO_EDGE to go back up */
  Edge edge;
  float limit;
  VertexId model;
} Errand;

static void set_numbers(Vertex *vertex, ProofNumbers numbers) {
  atomic_store_explicit(&vertex->numbers, numbers, memory_order_release);
}

static void set_proved(const Store *store, Vertex *vertex) {
  const Edge *edges = store_edges(store, vertex);
  for (const Edge *edge = edges; edge < edges + vertex->count; edge++) {
    const Vertex *child = edge_child(edge) ? store_vertex(store, edge->child) : NULL;
    guint length = edge_length(store, edge), order = child ? child->order : 0;
    order += edge->flags & EDGE_COVERS && length > 1;
    vertex->length = (guint16)MAX(vertex->length, length + 1);
    vertex->order = (guint8)MAX(vertex->order, MIN(order, REACH));
  }
}

/* Other scouts make a branch look dearer, so that they spread out. */
static float crowding(const Store *store, const Edge *edge) {
  if (!edge->child)
    return 1;
  return 1 + T(22) * (float)atomic_load_explicit(&store_vertex(store, edge->child)->visitors,
                                                 memory_order_relaxed);
}

static float past(float number) {
  return number * 1.001F + 0.001F;
}

static Errand choose_attack(Scout *scout, Vertex *vertex, float limit) {
  const Store *store = scout->store;
  const Edge *edges = store_edges(store, vertex);
  float least = vertex->omitted, best = vertex->omitted, second = INFINITY, best_proof = 0;
  int chosen = NO_EDGE;
  for (int i = 0; i < vertex->count; i++) {
    float proof = edge_numbers(store, &edges[i]).proof;
    if (proof <= 0) {
      vertex_keep_edge(vertex, (guint)i);
      set_proved(store, vertex);
      vertex->length -= edge_child(&edges[i]) ? 0 : 1;
      set_numbers(vertex, NUMBERS_PROVED);
      return (Errand){NO_EDGE};
    }
    float cost = proof * (T(23) + T(24) * edges[i].toll) + edges[i].toll * T(25),
          crowded = cost * crowding(store, &edges[i]);
    least = MIN(least, cost);
    second = MIN(second, MAX(best, crowded));
    if (crowded <= best && !isinf(crowded)) {
      if (crowded < best || chosen == NO_EDGE) {
        best = crowded;
        best_proof = proof;
        chosen = i;
      }
    }
  }
  set_numbers(vertex, (ProofNumbers){least, 1});
  if (least >= limit || isinf(least) || scout_must_pause(scout))
    return (Errand){NO_EDGE};
  if (chosen == NO_EDGE) {
    attacks_widen(scout, vertex);
    return choose_attack(scout, vertex, limit);
  }
  float share = (MIN(limit, second * T(26)) - edges[chosen].toll * T(25)) /
                (T(23) + T(24) * edges[chosen].toll);
  return (Errand){chosen, edges[chosen], MAX(share, past(best_proof))};
}

static Errand choose_defence(Scout *scout, Vertex *vertex, float limit) {
  const Store *store = scout->store;
  const Edge *edges = store_edges(store, vertex);
  float sum = 0, best = 0, best_proof = 0;
  int chosen = NO_EDGE;
  VertexId model = 0;
  for (int i = 0; i < vertex->active; i++) {
    float proof = edge_numbers(store, &edges[i]).proof;
    if (proof <= 0) {
      model = edge_child(&edges[i]) && !(edges[i].flags & EDGE_IS_FOUR) ? edges[i].child : model;
      continue;
    }
    sum += proof;
    float claim = proof / crowding(store, &edges[i]);
    if (claim > best) {
      best = claim;
      best_proof = proof;
      chosen = i;
    }
  }
  if (chosen == NO_EDGE && !scout_must_pause(scout)) {
    DefencesLeft left = defences_widen(scout, vertex);
    if (left == DEFENCES_GO_ON)
      return choose_defence(scout, vertex, limit);
    if (left == DEFENCES_ANSWERED)
      set_proved(store, vertex);
    set_numbers(vertex, left == DEFENCES_ANSWERED ? NUMBERS_PROVED : NUMBERS_REFUTED);
    return (Errand){NO_EDGE};
  }
  float weight = vertex->stage == STAGE_THREAT ? 1 : vertex->stage == STAGE_LIKELY ? T(27) : T(28);
  float waiting = T(29) * (float)(vertex->count - vertex->active) + 0.001F;
  float proof = isinf(sum) ? sum : weight * (best_proof + T(30) * (sum - best_proof)) + waiting;
  set_numbers(vertex, (ProofNumbers){proof, 1});
  if (proof >= limit || isinf(proof) || chosen == NO_EDGE || scout_must_pause(scout))
    return (Errand){NO_EDGE};
  return (Errand){chosen, edges[chosen], past(best_proof) + (limit - proof) / weight, model};
}

/* The proved vertex that the same move leads to from the model, or 0. */
static VertexId follow_model(const Store *store, VertexId model, Spot spot) {
  Vertex *vertex = store_vertex(store, model);
  VertexId found = 0;
  vertex_lock(vertex);
  const Edge *edges = store_edges(store, vertex);
  for (const Edge *edge = edges; edge < edges + vertex->count; edge++)
    if (edge->spot == spot && store_is_proved(store, edge_child(edge)))
      found = edge->child;
  vertex_unlock(vertex);
  return found;
}

static VertexId expand(Scout *scout, gboolean is_attackers_turn, const Errand *errand) {
  Vertex draft = {.key = scout_key(scout, is_attackers_turn), .numbers = (ProofNumbers){1, 1}};
  VertexId known = store_find(scout->store, draft.key);
  if (known)
    return known;
  if (++scout->expanded % POLL_INTERVAL == 0 && monitor_poll(scout->monitor, POLL_INTERVAL))
    scout->pause_at = 0;
  if (scout->field.ply_count == MOST_PLIES) {
    draft.numbers = NUMBERS_REFUTED;
  } else if (is_attackers_turn) {
    gboolean has_hint = errand->model && !(errand->edge.flags & EDGE_IS_FOUR);
    Spot hint = has_hint
                    ? store_edges(scout->store, store_vertex(scout->store, errand->model))->spot
                    : SPOT_NONE;
    attacks_open(scout, &draft, hint, !(errand->edge.flags & EDGE_NO_FOURS));
  } else if (!defences_open(scout, &draft)) {
    draft.numbers = NUMBERS_REFUTED;
  }
  return store_add(scout->store, &draft, scout->edges);
}

/* A four and its block leave the position much as it was, so the vertex before them is the model
 * of the one after. It is handed through the attacker's turn between. */
static VertexId model_for(const Store *store, VertexId id, gboolean is_attackers_turn,
                          const Errand *own, const Errand *next) {
  if (is_attackers_turn && own->edge.flags & EDGE_IS_FOUR)
    return own->model;
  if (!is_attackers_turn && next->edge.flags & EDGE_IS_FOUR)
    return id;
  if (!is_attackers_turn && next->edge.spot == SPOT_NONE)
    return 0;
  VertexId same = own->model ? follow_model(store, own->model, next->edge.spot) : 0;
  return same ? same : next->model;
}

static VertexId descend(Scout *scout, gboolean is_attackers_turn, const Errand *own) {
  Store *store = scout->store;
  guint64 counted = scout->expanded;
  VertexId id = own->edge.child ? own->edge.child : expand(scout, is_attackers_turn, own);
  Vertex *vertex = store_vertex(store, id);
  Player mover = is_attackers_turn ? scout->attacker : player_other(scout->attacker);
  Errand next = {NO_EDGE};
  vertex_lock(vertex);
  while (!numbers_are_final(vertex_numbers(vertex))) {
    vertex->work = (guint32)MIN(G_MAXUINT32, vertex->work + (scout->expanded - counted));
    counted = scout->expanded;
    Edge *edges = store_edges(store, vertex);
    if (next.index != NO_EDGE && !edges[next.index].child)
      edges[next.index].child = next.edge.child;
    next = is_attackers_turn ? choose_attack(scout, vertex, own->limit)
                             : choose_defence(scout, vertex, own->limit);
    if (next.index == NO_EDGE || scout->field.ply_count == MOST_PLIES)
      break;
    vertex_count_visitor(vertex, 1);
    vertex_unlock(vertex);
    next.model = model_for(store, id, is_attackers_turn, own, &next);
    field_play(&scout->field, next.edge.spot, mover);
    next.edge.child = descend(scout, !is_attackers_turn, &next);
    field_take_back(&scout->field);
    vertex_lock(vertex);
    vertex_count_visitor(vertex, -1);
  }
  if (next.index != NO_EDGE && !numbers_are_final(vertex_numbers(vertex)))
    set_numbers(vertex, NUMBERS_REFUTED);
  vertex_unlock(vertex);
  return id;
}

VertexId descent_run(Scout *scout, gboolean is_attackers_turn, float limit, VertexId model) {
  return descend(scout, is_attackers_turn, &(Errand){.limit = limit, .model = model});
}

VertexId descent_adopt(Scout *scout, Spot spot, VertexId proved) {
  VertexId id = expand(scout, TRUE, &(Errand){0});
  Vertex *vertex = store_vertex(scout->store, id);
  vertex_lock(vertex);
  if (!numbers_are_proved(vertex_numbers(vertex))) {
    store_append_edges(scout->store, vertex, &(Edge){.child = proved, .spot = spot}, 1);
    choose_attack(scout, vertex, 0);
  }
  vertex_unlock(vertex);
  return id;
}
