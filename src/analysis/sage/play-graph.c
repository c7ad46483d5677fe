#include "analysis/sage/play-graph.h"

#include "base/error.h"

/* What the allocator, the table and the counts add to a vertex, roughly. */
enum { OVERHEAD_BYTES = 160, POLL_EVERY = 256 };

typedef struct {
  Vertex *vertex;
  guint next;       /* edge */
  gboolean replied; /* the opponent has moved on the way here */
  guint returns_to; /* the lowest Vertex.open_at that a move from here or below leads back to */
} Frame;

typedef struct {
  const Trial *trial;
  PlayGraph *graph;
  GHashTable *known;  /* Position → Vertex */
  GHashTable *silent; /* of Position */
  GArray *stack;      /* Frame */
  GArray *moves;      /* from the start of the line to the top of the stack */
  gsize bytes;
  gboolean has_circle;
} Walk;

gboolean count_is_exact(mpz_srcptr count) {
  return mpz_sizeinbase(count, 2) <= MOST_COUNT_BITS;
}

static void count_overflow(mpz_ptr count) {
  mpz_set_ui(count, 0);
  mpz_setbit(count, MOST_COUNT_BITS);
}

void count_add(mpz_ptr sum, mpz_srcptr term) {
  mpz_add(sum, sum, term);
  if (!count_is_exact(sum))
    count_overflow(sum);
}

Ending vertex_failure(const Vertex *vertex, Aim aim) {
  if (vertex_reaches(vertex, ENDING_LOST))
    return ENDING_LOST;
  if (aim == AIM_WIN && vertex_reaches(vertex, ENDING_DRAWN))
    return ENDING_DRAWN;
  return vertex_reaches(vertex, ENDING_SILENT) ? ENDING_SILENT : ENDING_WON;
}

static gboolean leads_towards(const Vertex *from, const Vertex *to, Ending ending) {
  if (!vertex_reaches(to, ending))
    return FALSE;
  if (!from->circles || !from->steps[ending])
    return TRUE;
  return to->steps[ending] && to->steps[ending] < from->steps[ending];
}

const Edge *vertex_edge_towards(const Vertex *vertex, Ending ending) {
  for (guint i = 0; i < vertex->n_edges; i++)
    if (leads_towards(vertex, vertex->edges[i].to, ending))
      return &vertex->edges[i];
  return NULL;
}

static void vertex_free(gpointer data) {
  Vertex *vertex = data;
  for (Ending ending = 0; ending < ENDING_KINDS; ending++)
    mpz_clear(vertex->games[ending]);
  position_free(vertex->position);
  g_free(vertex->edges);
  g_free(vertex);
}

GArray *moves_up_to_symmetry(const Position *position) {
  g_autoptr(Solution) unsolved = solution_new(position, SCOPE_ALL);
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = 0; i < unsolved->moves->len; i++)
    if (solution_move(unsolved, i)->leader == i)
      g_array_append_val(moves, solution_move(unsolved, i)->move);
  return moves;
}

static GArray *moves_from(const Walk *walk, const Position *position, gboolean replied,
                          GError **error) {
  const Trial *trial = walk->trial;
  Question question = {position, walk->moves, trial->engine, trial->monitor};
  if (position->to_move != trial->player)
    return trial->symmetry && !replied ? moves_up_to_symmetry(position) : position_moves(position);
  g_autoptr(GArray) moves = strategy_ask(trial->strategy, &question, CHOICES_ALL, error);
  if (moves && moves->len > 1 && trial->choices == CHOICES_BEST) {
    walk->graph->is_aided = TRUE;
    if (!strategy_keep_best(&question, moves, error))
      return NULL;
  }
  return g_steal_pointer(&moves);
}

static gboolean has_room_for_moves(const Walk *walk, const Position *position) {
  gsize moves = position->game->rules->count_moves ? position_count_moves(position) : 0;
  gsize each = position->to_move == walk->trial->player ? sizeof(Move) : BYTES_PER_VALUED_MOVE;
  return walk->bytes + moves * each <= walk->trial->memory;
}

static gboolean expand(Walk *walk, Vertex *vertex, gboolean replied, GError **error) {
  Result outcome = position_outcome(vertex->position);
  if (result_is_known(outcome)) {
    mpz_set_ui(vertex->games[ENDING_DRAWN - result_sign_for(outcome, walk->trial->player)], 1);
    return TRUE;
  }
  /* One position may have millions of moves, so the limits are asked before they are listed. */
  if (monitor_poll(walk->trial->monitor, 0) || !has_room_for_moves(walk, vertex->position))
    return FALSE;
  g_autoptr(GArray) moves = moves_from(walk, vertex->position, replied, error);
  if (!moves)
    return FALSE;
  gboolean needs_all = moves->len == 0 || vertex->position->to_move != walk->trial->player;
  if (needs_all && !position_check(vertex->position, error))
    return FALSE;
  if (moves->len == 0) {
    mpz_set_ui(vertex->games[ENDING_SILENT], 1);
    g_hash_table_add(walk->silent, vertex->position);
  }
  vertex->n_edges = moves->len;
  vertex->edges = g_new(Edge, moves->len);
  for (guint i = 0; i < moves->len; i++)
    vertex->edges[i] = (Edge){g_array_index(moves, Move, i)};
  walk->bytes += moves->len * sizeof(Edge);
  return TRUE;
}

/* Before the opponent's first move the replies may be folded, so those vertices are not shared. */
static gboolean is_shared(const Walk *walk, gboolean replied) {
  return replied && !walk->trial->strategy->remembers;
}

static gboolean enter(Walk *walk, const Position *position, gboolean replied, Vertex **entered,
                      GError **error) {
  Vertex *vertex = *entered = g_new0(Vertex, 1);
  vertex->position = position_copy(position);
  for (Ending ending = 0; ending < ENDING_KINDS; ending++)
    mpz_init(vertex->games[ending]);
  if (is_shared(walk, replied))
    g_hash_table_insert(walk->known, vertex->position, vertex);
  Frame frame = {vertex, 0, replied, G_MAXUINT};
  g_array_append_val(walk->stack, frame);
  vertex->open_at = walk->stack->len;
  walk->bytes += sizeof(Vertex) + sizeof(Position) + position->game->state_size + OVERHEAD_BYTES;
  return expand(walk, vertex, replied, error);
}

static Frame *top_of(const Walk *walk) {
  return &g_array_index(walk->stack, Frame, walk->stack->len - 1);
}

static void leave(Walk *walk) {
  Vertex *vertex = top_of(walk)->vertex;
  guint returns_to = top_of(walk)->returns_to;
  vertex->on_circle = returns_to <= vertex->open_at;
  vertex->open_at = 0;
  vertex->number = walk->graph->vertices->len;
  walk->has_circle = walk->has_circle || vertex->on_circle;
  for (Ending ending = 0; ending < ENDING_KINDS; ending++) {
    for (guint i = 0; i < vertex->n_edges; i++)
      if (vertex_reaches(vertex->edges[i].to, ending))
        count_add(vertex->games[ending], vertex->edges[i].to->games[ending]);
    walk->bytes += mpz_size(vertex->games[ending]) * sizeof(mp_limb_t);
  }
  g_ptr_array_add(walk->graph->vertices, vertex);
  g_array_set_size(walk->stack, walk->stack->len - 1);
  if (walk->stack->len == 0)
    return;
  g_array_set_size(walk->moves, walk->moves->len - 1);
  top_of(walk)->returns_to = MIN(top_of(walk)->returns_to, returns_to);
}

static gboolean follow_next_edge(Walk *walk, Position *scratch, GError **error) {
  Frame *frame = top_of(walk);
  Edge *edge = &frame->vertex->edges[frame->next++];
  gboolean replied = frame->replied || frame->vertex->position->to_move != walk->trial->player;
  position_assign(scratch, frame->vertex->position);
  position_play(scratch, edge->move);
  if (is_shared(walk, replied) && (edge->to = g_hash_table_lookup(walk->known, scratch))) {
    if (edge->to->open_at)
      frame->returns_to = MIN(frame->returns_to, edge->to->open_at);
    return TRUE;
  }
  g_array_append_val(walk->moves, edge->move);
  return enter(walk, scratch, replied, &edge->to, error);
}

static gboolean walk_all(Walk *walk, GError **error) {
  const Trial *trial = walk->trial;
  g_autoptr(Position) scratch = position_copy(trial->start->end);
  if (!enter(walk, scratch, FALSE, &walk->graph->root, error))
    return FALSE;
  for (guint steps = 1; walk->stack->len; steps++) {
    if (steps % POLL_EVERY == 0 &&
        (monitor_poll(trial->monitor, POLL_EVERY) || walk->bytes > trial->memory))
      return FALSE;
    if (top_of(walk)->next == top_of(walk)->vertex->n_edges)
      leave(walk);
    else if (!follow_next_edge(walk, scratch, error))
      return FALSE;
  }
  return TRUE;
}

/* The edges turned round: those into vertex v come from sources[first[v]] to before first[v + 1].
 */
typedef struct {
  guint count;
  gsize *first;
  guint *sources;
} Inlets;

static Inlets inlets_of(const GPtrArray *vertices) {
  gsize *first = g_new0(gsize, vertices->len + 2);
  for (guint v = 0; v < vertices->len; v++) {
    const Vertex *vertex = vertices->pdata[v];
    for (guint i = 0; i < vertex->n_edges && vertex->edges[i].to; i++)
      first[vertex->edges[i].to->number + 2]++;
  }
  for (guint v = 0; v < vertices->len; v++)
    first[v + 2] += first[v + 1];
  guint *sources = g_new0(guint, first[vertices->len + 1] + 1);
  for (guint v = 0; v < vertices->len; v++) {
    const Vertex *vertex = vertices->pdata[v];
    for (guint i = 0; i < vertex->n_edges && vertex->edges[i].to; i++)
      sources[first[vertex->edges[i].to->number + 1]++] = v;
  }
  return (Inlets){vertices->len, first, sources};
}

/* `steps` holds 1 for each goal, else 0. Whatever leads to a goal gets 1 + its distance. */
static void spread_back(const Inlets *inlets, guint32 *steps) {
  g_autofree guint *queue = g_new0(guint, inlets->count);
  guint length = 0;
  for (guint v = 0; v < inlets->count; v++)
    if (steps[v])
      queue[length++] = v;
  for (guint next = 0; next < length; next++) {
    guint v = queue[next];
    for (gsize i = inlets->first[v]; i < inlets->first[v + 1]; i++)
      if (!steps[inlets->sources[i]]) {
        steps[inlets->sources[i]] = steps[v] + 1;
        queue[length++] = inlets->sources[i];
      }
  }
}

/* The walk's sums miss whatever lies beyond a move back to an open vertex. */
static void settle_circles(const GPtrArray *vertices) {
  Vertex **all = (Vertex **)vertices->pdata;
  Inlets inlets = inlets_of(vertices);
  g_autofree guint32 *steps = g_new0(guint32, vertices->len);
  for (guint v = 0; v < vertices->len; v++)
    steps[v] = all[v]->on_circle;
  spread_back(&inlets, steps);
  for (guint v = 0; v < vertices->len; v++)
    all[v]->circles = steps[v] > 0;
  for (Ending ending = 0; ending < ENDING_KINDS; ending++) {
    for (guint v = 0; v < vertices->len; v++)
      steps[v] = all[v]->n_edges == 0 && vertex_reaches(all[v], ending);
    spread_back(&inlets, steps);
    for (guint v = 0; v < vertices->len; v++) {
      all[v]->steps[ending] = steps[v];
      if (all[v]->circles && (steps[v] || ending == ENDING_DRAWN))
        count_overflow(all[v]->games[ending]);
    }
  }
  g_free(inlets.first);
  g_free(inlets.sources);
}

PlayGraph *play_graph_new(const Trial *trial, GError **error) {
  g_autoptr(PlayGraph) graph = g_new0(PlayGraph, 1);
  g_autoptr(GHashTable) known = g_hash_table_new(position_hash, position_equal);
  g_autoptr(GHashTable) silent = g_hash_table_new(position_hash, position_equal);
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Frame));
  g_autoptr(GArray) moves = g_array_copy(trial->start->moves);
  g_autoptr(GError) trouble = NULL;
  Walk walk = {trial, graph, known, silent, stack, moves};
  graph->vertices = g_ptr_array_new_with_free_func(vertex_free);
  graph->complete = walk_all(&walk, &trouble);
  while (stack->len)
    leave(&walk);
  if (walk.has_circle)
    settle_circles(graph->vertices);
  graph->silent = g_hash_table_size(silent);
  if (trouble && !g_error_matches(trouble, SARRUS_ERROR, SARRUS_ERROR_LIMIT)) {
    g_propagate_error(error, g_steal_pointer(&trouble));
    return NULL;
  }
  return g_steal_pointer(&graph);
}

void play_graph_free(PlayGraph *graph) {
  g_ptr_array_unref(graph->vertices);
  g_free(graph);
}
