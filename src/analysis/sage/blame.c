#include "analysis/sage/blame.h"

/* For each position, if the engine is open-ended. */
#define MOMENT 0.05

/* A failing vertex that can be reached with no wrong move. */
typedef struct {
  const Vertex *from;
  Move move;
  guint depth;
  mpz_t ways;
} Approach;

struct Blame {
  GHashTable *approaches; /* Vertex → Approach */
  GPtrArray *approached;  /* Vertex, as they were reached */
  GPtrArray *faults;
  GHashTable *by_place; /* the Edge, or the silent Vertex → Fault */
};

static void approach_free(gpointer data) {
  mpz_clear(((Approach *)data)->ways);
  g_free(data);
}

static void fault_free(gpointer data) {
  mpz_clear(((Fault *)data)->games);
  g_free(data);
}

static Approach *approach_to(Blame *blame, const Vertex *vertex, Approach first) {
  Approach *approach = g_hash_table_lookup(blame->approaches, vertex);
  if (!approach) {
    approach = g_memdup2(&first, sizeof first);
    mpz_init(approach->ways);
    g_hash_table_insert(blame->approaches, (gpointer)vertex, approach);
    g_ptr_array_add(blame->approached, (gpointer)vertex);
  }
  return approach;
}

static Solution *solve(const Trial *trial, const Vertex *vertex, Scope scope) {
  return engine_try(trial->engine, vertex->position, scope, trial->monitor, MOMENT);
}

static void add_fault(Blame *blame, const Trial *trial, const Vertex *vertex, const Edge *edge) {
  const Approach *approach = g_hash_table_lookup(blame->approaches, vertex);
  const Vertex *below = edge ? edge->to : vertex;
  g_autoptr(Solution) solution = solve(trial, vertex, SCOPE_BEST);
  g_autoptr(Solution) after = solve(trial, below, SCOPE_VALUE);
  Fault *fault = g_new(Fault, 1);
  *fault = (Fault){vertex,
                   edge,
                   trial_accepts(trial, solution->result) ? solution->best : MOVE_NONE,
                   solution->result,
                   after->result,
                   approach->depth};
  mpz_init(fault->games);
  for (Ending ending = trial->aim == AIM_WIN ? ENDING_DRAWN : ENDING_LOST; ending < ENDING_KINDS;
       ending++)
    mpz_addmul(fault->games, approach->ways, below->games[ending]);
  g_ptr_array_add(blame->faults, fault);
  g_hash_table_insert(blame->by_place, edge ? (gpointer)edge : (gpointer)vertex, fault);
}

static Result value_of(const Trial *trial, const Vertex *vertex) {
  g_autoptr(Solution) solution = solve(trial, vertex, SCOPE_WINNER);
  return solution->result;
}

static void examine(Blame *blame, const Trial *trial, const Vertex *vertex,
                    const Approach *approach) {
  gboolean is_own = vertex->position->to_move == trial->player;
  if (vertex->n_edges == 0 && vertex_reaches(vertex, ENDING_SILENT))
    add_fault(blame, trial, vertex, NULL);
  for (const Edge *edge = vertex->edges; edge && edge < vertex->edges + vertex->n_edges; edge++) {
    if (vertex_failure(edge->to, trial->aim) == ENDING_WON)
      continue;
    Result after = is_own ? value_of(trial, edge->to) : RESULT_UNKNOWN;
    if (is_own && !result_is_known(after))
      continue;
    if (is_own && !trial_accepts(trial, after) && trial_accepts(trial, value_of(trial, vertex)))
      add_fault(blame, trial, vertex, edge);
    else
      count_add(
          approach_to(blame, edge->to, (Approach){vertex, edge->move, approach->depth + 1})->ways,
          approach->ways);
  }
}

static int compare_faults(gconstpointer a, gconstpointer b) {
  const Fault *left = *(Fault *const *)a, *right = *(Fault *const *)b;
  if (!left->edge != !right->edge)
    return left->edge ? -1 : 1;
  if (left->depth != right->depth)
    return left->depth < right->depth ? -1 : 1;
  return mpz_cmp(right->games, left->games);
}

/* The vertices come from the last to the first, and among equal faults the first is wanted first.
 */
static void reverse(GPtrArray *items) {
  for (guint i = 0; i < items->len / 2; i++) {
    gpointer item = items->pdata[i];
    items->pdata[i] = items->pdata[items->len - 1 - i];
    items->pdata[items->len - 1 - i] = item;
  }
}

/* Backwards, each vertex comes after all that lead to it, so its ways are fully counted. */
static void examine_in_order(Blame *blame, const Trial *trial, const PlayGraph *graph) {
  for (guint i = graph->vertices->len; i-- > 0 && !monitor_stopped(trial->monitor);) {
    const Approach *approach = g_hash_table_lookup(blame->approaches, graph->vertices->pdata[i]);
    if (approach)
      examine(blame, trial, graph->vertices->pdata[i], approach);
  }
  reverse(blame->faults);
}

/* With circles there is no such order, and the games of a fault are not counted. */
static void examine_outwards(Blame *blame, const Trial *trial, const PlayGraph *graph) {
  for (guint i = 0; i < blame->approached->len && !monitor_stopped(trial->monitor); i++) {
    const Vertex *vertex = blame->approached->pdata[i];
    examine(blame, trial, vertex, g_hash_table_lookup(blame->approaches, vertex));
  }
  for (guint i = 0; i < blame->faults->len; i++)
    mpz_set_ui(((Fault *)blame->faults->pdata[i])->games, 0);
}

Blame *blame_new(const Trial *trial, const PlayGraph *graph) {
  Blame *blame = g_new(Blame, 1);
  *blame = (Blame){g_hash_table_new_full(NULL, NULL, NULL, approach_free), g_ptr_array_new(),
                   g_ptr_array_new_with_free_func(fault_free), g_hash_table_new(NULL, NULL)};
  mpz_set_ui(approach_to(blame, graph->root, (Approach){0})->ways, 1);
  (graph->root->circles ? examine_outwards : examine_in_order)(blame, trial, graph);
  g_ptr_array_sort(blame->faults, compare_faults);
  return blame;
}

void blame_free(Blame *blame) {
  g_hash_table_unref(blame->approaches);
  g_hash_table_unref(blame->by_place);
  g_ptr_array_unref(blame->approached);
  g_ptr_array_unref(blame->faults);
  g_free(blame);
}

const GPtrArray *blame_faults(const Blame *blame) {
  return blame->faults;
}

const Fault *blame_find(const Blame *blame, const Vertex *vertex, const Edge *edge) {
  return g_hash_table_lookup(blame->by_place, edge ? (gconstpointer)edge : (gconstpointer)vertex);
}

void blame_lead_to(const Blame *blame, const Fault *fault, Line *line) {
  g_autofree Move *moves = g_new0(Move, fault->depth + 1);
  const Vertex *vertex = fault->vertex;
  for (guint i = fault->depth; i-- > 0;) {
    const Approach *approach = g_hash_table_lookup(blame->approaches, vertex);
    moves[i] = approach->move;
    vertex = approach->from;
  }
  for (guint i = 0; i < fault->depth; i++)
    line_play(line, moves[i]);
}
