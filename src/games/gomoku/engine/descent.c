#include "games/gomoku/engine/descent.h"

#include "games/gomoku/engine/attacks.h"
#include "games/gomoku/engine/defences.h"

enum { POLL_INTERVAL = 512, NO_EDGE = -1 };

/* What a vertex passes down to a child. */
typedef struct {
  int index; /* of the edge, or NO_EDGE to go back up */
  Edge edge;
  ProofNumbers limit;
  VertexId model;
} Descent;

/* The search for the cheapest edge. */
typedef struct {
  int index;
  float best, second;
} Contest;

/* How far a child may go past its rival before the search turns back to compare them. */
#define ATTACK_SLACK 1.3F
#define DEFENCE_SLACK 1.5F
/* Defences share much of their answers, so all but the hardest count for less. */
#define SHARE_OF_LESSER_DEFENCE 0.75F
#define COST_OF_WAITING_DEFENCE 0.02F
/* The likeliest defences to a quiet move stand for many more. */
#define WEIGHT_OF_LIKELY_DEFENCES 2.5F
#define COST_OF_VISITOR 0.5F
#define LEAST_NUMBER 1e-20F
#define MOST_NUMBER 1e20F

static void set_numbers(Vertex *vertex, ProofNumbers numbers) {
  atomic_store_explicit(&vertex->numbers, numbers, memory_order_release);
}

/* `plies` is 0 where the edge's own length counts its first move. */
static void set_proved(const Store *store, Vertex *vertex, guint plies) {
  const Edge *edges = store_edges(store, vertex);
  for (const Edge *edge = edges; edge < edges + vertex->count; edge++) {
    const Vertex *child = edge_child(edge) ? store_vertex(store, edge->child) : NULL;
    guint length = edge_length(store, edge), order = child ? child->order : 0;
    order += edge->flags & EDGE_COVERS && length > 1;
    vertex->length = (guint16)MAX(vertex->length, length + plies);
    vertex->order = (guint8)MAX(vertex->order, MIN(order, REACH));
  }
  set_numbers(vertex, NUMBERS_PROVED);
}

/* Other scouts make a branch look dearer, so that they spread out. */
static float crowding(const Store *store, const Edge *edge) {
  if (!edge_child(edge))
    return 1;
  return 1 +
         COST_OF_VISITOR * (float)atomic_load_explicit(&store_vertex(store, edge->child)->visitors,
                                                       memory_order_relaxed);
}

/* A limit that lets a child do some work even where rounding would not. */
static ProofNumbers past(ProofNumbers child, float proof, float disproof) {
  return (ProofNumbers){MAX(proof, child.proof * 1.001F), MAX(disproof, child.disproof * 1.001F)};
}

static gboolean must_go_up(const Scout *scout, ProofNumbers numbers, ProofNumbers limit) {
  return numbers_are_final(numbers) || numbers.proof >= limit.proof ||
         numbers.disproof >= limit.disproof || scout_must_pause(scout);
}

static void consider(Contest *contest, int index, float cost) {
  contest->second = MIN(contest->second, MAX(contest->best, cost));
  if (cost < contest->best || (cost == contest->best && contest->index == NO_EDGE && !isinf(cost)))
    *contest = (Contest){index, cost, contest->second};
}

static Descent choose_attack(Scout *scout, Vertex *vertex, ProofNumbers limit) {
  const Store *store = scout->store;
  const Edge *edges = store_edges(store, vertex);
  Contest contest = {NO_EDGE, vertex->omitted, INFINITY};
  ProofNumbers own = {vertex->omitted, 1 / vertex->omitted};
  for (int i = 0; i < vertex->count; i++) {
    ProofNumbers child = edge_numbers(store, &edges[i]);
    if (numbers_are_proved(child)) {
      vertex_keep_edge(vertex, (guint)i);
      set_proved(store, vertex, edge_child(&edges[i]) ? 1 : 0);
      return (Descent){NO_EDGE};
    }
    own.proof = MIN(own.proof, child.proof * edges[i].odds);
    own.disproof += child.disproof / edges[i].odds;
    consider(&contest, i, child.proof * edges[i].odds * crowding(store, &edges[i]));
  }
  own.disproof = CLAMP(own.disproof, LEAST_NUMBER, MOST_NUMBER);
  set_numbers(vertex, isinf(own.proof) ? NUMBERS_REFUTED : own);
  if (must_go_up(scout, own, limit))
    return (Descent){NO_EDGE};
  if (contest.index == NO_EDGE) {
    attacks_widen(scout, vertex);
    return choose_attack(scout, vertex, limit);
  }
  Edge edge = edges[contest.index];
  ProofNumbers child = edge_numbers(store, &edge);
  return (Descent){contest.index, edge,
                   past(child, MIN(limit.proof, contest.second * ATTACK_SLACK) / edge.odds,
                        child.disproof + (limit.disproof - own.disproof) * edge.odds)};
}

static Descent choose_defence(Scout *scout, Vertex *vertex, ProofNumbers limit);

static Descent choose_further_defence(Scout *scout, Vertex *vertex, ProofNumbers limit) {
  if (scout_must_pause(scout)) {
    set_numbers(vertex, (ProofNumbers){COST_OF_WAITING_DEFENCE, 1});
    return (Descent){NO_EDGE};
  }
  DefencesLeft left = defences_widen(scout, vertex);
  if (left == DEFENCES_GO_ON)
    return choose_defence(scout, vertex, limit);
  if (left == DEFENCES_ANSWERED)
    set_proved(scout->store, vertex, 1);
  else
    set_numbers(vertex, NUMBERS_REFUTED);
  return (Descent){NO_EDGE};
}

static Descent choose_defence(Scout *scout, Vertex *vertex, ProofNumbers limit) {
  const Store *store = scout->store;
  const Edge *edges = store_edges(store, vertex);
  Contest contest = {NO_EDGE, INFINITY, INFINITY};
  float sum = 0, most = 0, least = INFINITY;
  VertexId model = 0;
  for (int i = 0; i < vertex->active; i++) {
    ProofNumbers child = edge_numbers(store, &edges[i]);
    if (numbers_are_proved(child) && edge_child(&edges[i]) && !(edges[i].flags & EDGE_IS_FOUR))
      model = edges[i].child;
    sum += child.proof;
    most = MAX(most, child.proof);
    least = MIN(least, child.disproof);
    consider(&contest, i, child.disproof * crowding(store, &edges[i]));
  }
  if (contest.index == NO_EDGE)
    return choose_further_defence(scout, vertex, limit);
  float weight = vertex->stage == STAGE_LIKELY ? WEIGHT_OF_LIKELY_DEFENCES : 1;
  float proof = weight * (most + SHARE_OF_LESSER_DEFENCE * (sum - most)) +
                COST_OF_WAITING_DEFENCE * (float)(vertex->count - vertex->active);
  ProofNumbers own = isinf(sum) ? NUMBERS_REFUTED : (ProofNumbers){MIN(proof, MOST_NUMBER), least};
  set_numbers(vertex, own);
  if (must_go_up(scout, own, limit))
    return (Descent){NO_EDGE};
  ProofNumbers child = edge_numbers(store, &edges[contest.index]);
  return (Descent){contest.index, edges[contest.index],
                   past(child, child.proof + (limit.proof - own.proof) / weight,
                        MIN(limit.disproof, contest.second * DEFENCE_SLACK)),
                   model};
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

static Spot hint_for(const Store *store, const Descent *descent) {
  if (!descent->model || descent->edge.flags & EDGE_IS_FOUR)
    return SPOT_NONE;
  return store_edges(store, store_vertex(store, descent->model))->spot;
}

static VertexId expand(Scout *scout, gboolean is_attackers_turn, const Descent *descent) {
  VertexKey key = scout_key(scout, is_attackers_turn);
  Vertex draft = {.numbers = (ProofNumbers){1, 1}};
  VertexId known = store_find(scout->store, key);
  if (known)
    return known;
  if (++scout->expanded % POLL_INTERVAL == 0 && monitor_poll(scout->monitor, POLL_INTERVAL))
    scout->pause_at = 0;
  gboolean goes_on = scout->field.ply_count < MOST_PLIES;
  if (goes_on && is_attackers_turn)
    attacks_open(scout, &draft, hint_for(scout->store, descent),
                 !(descent->edge.flags & EDGE_NO_FOURS));
  else if (!goes_on || !defences_open(scout, &draft))
    draft.numbers = NUMBERS_REFUTED;
  return store_add(scout->store, key, &draft, scout->edges);
}

/* A four and its block leave the position much as it was, so the vertex before them is the model
 * of the one after. It is handed through the attacker's turn between. */
static VertexId model_for(const Store *store, VertexId id, gboolean is_attackers_turn,
                          const Descent *own, const Descent *next) {
  if (is_attackers_turn && own->edge.flags & EDGE_IS_FOUR)
    return own->model;
  if (!is_attackers_turn && next->edge.flags & EDGE_IS_FOUR)
    return id;
  if (!is_attackers_turn && next->edge.spot == SPOT_NONE)
    return 0;
  VertexId same = own->model ? follow_model(store, own->model, next->edge.spot) : 0;
  return same ? same : next->model;
}

static VertexId descend(Scout *scout, gboolean is_attackers_turn, const Descent *own) {
  Store *store = scout->store;
  guint64 counted = scout->expanded;
  VertexId id = own->edge.child ? own->edge.child : expand(scout, is_attackers_turn, own);
  Vertex *vertex = store_vertex(store, id);
  Player mover = is_attackers_turn ? scout->attacker : player_other(scout->attacker);
  Descent next = {NO_EDGE};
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
  return descend(scout, is_attackers_turn, &(Descent){.limit = {limit, INFINITY}, .model = model});
}

VertexId descent_adopt(Scout *scout, Spot spot, VertexId proved) {
  VertexId id = expand(scout, TRUE, &(Descent){0});
  Vertex *vertex = store_vertex(scout->store, id);
  vertex_lock(vertex);
  if (!numbers_are_proved(vertex_numbers(vertex))) {
    store_append_edges(scout->store, vertex, &(Edge){.child = proved, .spot = spot}, 1);
    choose_attack(scout, vertex, (ProofNumbers){0});
  }
  vertex_unlock(vertex);
  return id;
}
