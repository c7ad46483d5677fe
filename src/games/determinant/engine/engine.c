#include "games/determinant/engine/engine.h"

#include "games/determinant/engine/prover.h"
#include "solve/team.h"

/* Thresholds in empty cells. */
enum {
  THREADS_FROM = 9,            /* below it, a solve is over before a thread has started */
  WINNER_FIRST_FROM = 11,      /* the margin may take long enough to want the winner meanwhile */
  ALL_WINNERS_FIRST_FROM = 15, /* the position's margin may take longer than every move's winner */
};

enum { MOST_THREADS = 256 };

typedef struct {
  EngineLimits limits;
  Completions *completions; /* NULL until the first search */
  BoundsTable table;
} DeterminantEngine;

/* One pass over the moves of the position. */
typedef struct {
  atomic_uint claimed;
  atomic_bool finished[MOST_STEPS];
} Pass;

/* One search, as all its threads see it. */
typedef struct {
  Workshop workshop;
  Search *search;
  Node root;
  Pass winners, margins;
} Job;

/* Returns an unknown result if the prover stopped. */
typedef Result (*Proving)(Prover *prover, const Node *node);

static Result prove_winner(Prover *prover, const Node *node) {
  StepSet wins = {0};
  Winner winner = winner_of(node->mover);
  if (!prover_reaches(prover, node, 1, &wins))
    winner =
        prover_reaches(prover, node, 0, &wins) ? WINNER_DRAW : winner_of(player_other(node->mover));
  return prover_stopped(prover) ? RESULT_UNKNOWN : result_from_winner(winner, node->empties);
}

static gint32 for_mover(const Node *node, gint32 margin) {
  return node->mover == PLAYER_FIRST ? margin : -margin;
}

static Result prove_margin(Prover *prover, const Node *node) {
  gint32 margin = for_mover(node, prover_score(prover, node));
  return prover_stopped(prover) ? RESULT_UNKNOWN : result_from_margin(margin, node->empties);
}

static void prove_move(Job *job, Prover *prover, Pass *pass, Proving prove, guint index) {
  if (prover_stopped(prover) || atomic_load(&pass->finished[index]))
    return;
  Node child;
  node_play(&child, &job->root, node_step_for(&job->root, search_move(job->search, index)));
  Result result = prove(prover, &child);
  if (result_is_known(result)) {
    search_report_move(job->search, index, result);
    atomic_store(&pass->finished[index], TRUE);
  }
}

/* Each thread takes moves of its own while there are any, and then helps with the unfinished. */
static void prove_moves(Job *job, Prover *prover, Pass *pass, Proving prove) {
  guint count = search_count_moves(job->search), index = 0;
  while ((index = atomic_fetch_add(&pass->claimed, 1)) < count)
    prove_move(job, prover, pass, prove, index);
  for (index = 0; index < count; index++)
    prove_move(job, prover, pass, prove, index);
}

/* The first move in the game's own order that keeps the margin; MOVE_NONE if the prover stopped. */
static Move first_best_move(Prover *prover, const Position *position, gint32 margin) {
  g_autoptr(GArray) moves = position_moves(position);
  Node node = node_from_position(position), child;
  StepSet refuted = {0};
  for (guint i = 0; i < moves->len && !prover_stopped(prover); i++) {
    Move move = g_array_index(moves, Move, i);
    Step step = node_step_for(&node, move);
    if (step_set_has(&refuted, step))
      continue;
    node_play(&child, &node, step);
    if (!prover_reaches(prover, &child, 1 - for_mover(&node, margin), &refuted))
      return prover_stopped(prover) ? MOVE_NONE : move;
  }
  return MOVE_NONE;
}

static void prove_line(Job *job, Prover *prover, gint32 margin, gboolean reports) {
  g_autoptr(Position) position = position_copy(search_position(job->search));
  Move line[GRID_CELLS];
  for (guint length = 0; length < job->root.empties; length++) {
    line[length] = first_best_move(prover, position, margin);
    if (line[length] == MOVE_NONE)
      return;
    if (reports)
      search_report_line(job->search, line, length + 1);
    position_play(position, line[length]);
  }
}

/* Every thread goes through the same stages. Only the leader reports the line, lest a slower thread
 * shorten it; the job is done when the leader is. */
static void work(Job *job, gboolean is_leader) {
  Prover prover = {.workshop = &job->workshop};
  Scope scope = search_scope(job->search);
  int empties = job->root.empties;
  if (scope == SCOPE_WINNER || empties >= WINNER_FIRST_FROM)
    search_report_result(job->search, prove_winner(&prover, &job->root));
  if (scope == SCOPE_ALL && empties >= ALL_WINNERS_FIRST_FROM)
    prove_moves(job, &prover, &job->winners, prove_winner);
  /* In a small position the moves' margins are soon known, and make the rest a matter of look-up.
   */
  if (scope == SCOPE_ALL && empties < WINNER_FIRST_FROM)
    prove_moves(job, &prover, &job->margins, prove_margin);
  if (scope >= SCOPE_VALUE) {
    Result result = prove_margin(&prover, &job->root);
    search_report_result(job->search, result);
    if (scope >= SCOPE_BEST && result.has_margin)
      prove_line(job, &prover, result.margin, is_leader);
  }
  if (scope == SCOPE_ALL && empties > WINNER_FIRST_FROM)
    prove_moves(job, &prover, &job->winners, prove_winner);
  if (scope == SCOPE_ALL)
    prove_moves(job, &prover, &job->margins, prove_margin);
  prover_poll(&prover);
}

static void *help(void *job) {
  work(job, FALSE);
  return NULL;
}

static void work_in_threads(Job *job, guint threads) {
  job->workshop.is_shared = threads > 1;
  Team *team = team_start(threads, help, job, 0);
  work(job, TRUE);
  atomic_store(&job->workshop.dismissed, TRUE);
  team_join(team);
}

/* A table much larger than its search is slower, since each entry then costs a fresh page. */
static gsize table_bytes(const DeterminantEngine *engine, const Node *root, Scope scope) {
  int depth = root->empties + (scope == SCOPE_ALL ? 1 : 0);
  int doublings = 5 * MAX(depth - 10, 0) / 2;
  guint64 wanted = (guint64)128 << 10 << doublings;
  gsize taken = MIN(completions_size(root->settings), engine->limits.memory);
  return MIN(wanted, engine->limits.memory - taken);
}

static void run(gpointer state, Search *search) {
  DeterminantEngine *engine = state;
  Job job = {.search = search, .root = node_from_position(search_position(search))};
  if (!engine->completions)
    engine->completions = completions_new(job.root.settings);
  completions_prepare(engine->completions, &job.root);
  bounds_table_reserve(&engine->table, table_bytes(engine, &job.root, search_scope(search)));
  job.workshop.kernels = kernels_fastest();
  job.workshop.completions = engine->completions;
  job.workshop.table = &engine->table;
  job.workshop.monitor = search_monitor(search);
  work_in_threads(&job,
                  job.root.empties >= THREADS_FROM ? MIN(engine->limits.threads, MOST_THREADS) : 1);
}

static gpointer create(const Game *game, EngineLimits limits) {
  DeterminantEngine *engine = g_new0(DeterminantEngine, 1);
  engine->limits = limits;
  return engine;
}

static void destroy(gpointer state) {
  DeterminantEngine *engine = state;
  bounds_table_clear(&engine->table);
  completions_free(engine->completions);
  g_free(engine);
}

static void set_threads(gpointer state, guint threads) {
  ((DeterminantEngine *)state)->limits.threads = threads;
}

const EngineClass determinant_engine = {create, destroy, run, .set_threads = set_threads};
