#include "games/own/solving.h"

#include "games/own/engine/solver.h"
#include "games/own/rules.h"

enum { LONGEST_DRAWN_LINE = 1000 };

static gpointer create(const Game *game, EngineLimits limits) {
  return solver_new(own_rulebook(game), own_values(game), FALSE, limits.memory);
}

static void destroy(gpointer solver) {
  solver_free(solver);
}

/* The search for the first move that keeps a proved result. */
typedef struct {
  Solver *solver;
  const Position *position;
  Player next;
  Result wanted; /* after the move */
  Move best;
  gboolean seeks_first; /* of the equal moves, and so has the earlier ones proved too */
  gboolean has_doubt;   /* an earlier move may turn out as good */
} Choice;

static gboolean consider(gpointer data, State next, const MoveRun *run, gint64 t) {
  Choice *choice = data;
  if (choice->seeks_first)
    choice->has_doubt |= !solver_want(choice->solver, next, choice->next);
  Result result = label_result(solver_label(choice->solver, next, choice->next), choice->next);
  if (result.winner != choice->wanted.winner || (choice->wanted.remoteness != REMOTENESS_NONE &&
                                                 result.remoteness != choice->wanted.remoteness))
    return TRUE;
  choice->best = own_move_to(choice->position, next);
  return FALSE;
}

/* A search may prove a position by an argument that names no move. */
static gboolean prove_and_consider(gpointer data, State next, const MoveRun *run, gint64 t) {
  Choice *choice = data;
  solver_want(choice->solver, next, choice->next);
  solver_work(choice->solver, EFFORT_FULL, NULL);
  return consider(choice, next, run, t);
}

/* Further along a drawn line any drawing move will do: proving the others may have no end. */
static Move choose(Solver *solver, const Position *position, Result after, gboolean begins_line,
                   Monitor *monitor) {
  gboolean is_draw = after.winner == WINNER_DRAW;
  Choice choice = {solver, position,  player_other(position->to_move),
                   after,  MOVE_NONE, is_draw ? begins_line : after.remoteness != REMOTENESS_NONE};
  Mover mover;
  Trouble trouble = TROUBLE_NONE;
  guint32 horizon = (guint32)MAX(after.remoteness, 0);
  mover_init(&mover, own_rulebook(position->game), own_values(position->game));
  mover.monitor = monitor;
  gboolean next_wins = after.winner == winner_of(choice.next);
  solver_begin(solver, (Need){is_draw, next_wins ? horizon : 0, next_wins ? 0 : horizon}, monitor);
  mover_visit_moves(&mover, own_state(position), position->to_move, consider, &choice, &trouble);
  if (choice.has_doubt && !solver_is_full(solver)) {
    solver_work(solver, EFFORT_BRIEF, NULL);
    mover_visit_moves(&mover, own_state(position), position->to_move, consider, &choice, &trouble);
  }
  if (choice.best == MOVE_NONE && mover.book->has_board && after.remoteness == REMOTENESS_NONE) {
    solver_begin(solver, NEED_WINNER, monitor);
    mover_visit_moves(&mover, own_state(position), position->to_move, prove_and_consider, &choice,
                      &trouble);
  }
  return choice.best;
}

/* A drawn line ends where it repeats, and a win of unknown length after its first move. */
static void report_line(Solver *solver, Search *search, Result result) {
  g_autoptr(Position) position = position_copy(search_position(search));
  g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Move));
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  gboolean is_draw = result.winner == WINNER_DRAW;
  do {
    if (is_draw && (!g_hash_table_add(seen, position_copy(position)) || position_is_over(position)))
      break;
    result.remoteness -= result.remoteness != REMOTENESS_NONE;
    Move move = choose(solver, position, result, line->len == 0, search_monitor(search));
    if (move == MOVE_NONE)
      break;
    g_array_append_val(line, move);
    position_play(position, move);
  } while ((is_draw ? line->len < LONGEST_DRAWN_LINE : result.remoteness > 0) &&
           !monitor_poll(search_monitor(search), 0));
  search_report_line(search, (const Move *)(gconstpointer)line->data, line->len);
}

static void report_moves(Solver *solver, Search *search, gboolean wants_more) {
  const Position *position = search_position(search);
  Player next = player_other(position->to_move);
  for (guint i = 0; i < search_count_moves(search); i++) {
    State state = own_state_after(position, search_move(search, i));
    if (wants_more)
      solver_want(solver, state, next);
    search_report_move(search, i, label_result(solver_label(solver, state, next), next));
  }
}

typedef struct {
  Solver *solver;
  Search *search;
  Result result;
} Telling;

static void tell_result(gpointer data) {
  Telling *telling = data;
  const Position *position = search_position(telling->search);
  Label label = solver_label(telling->solver, own_state(position), position->to_move);
  telling->result = result_merge(telling->result, label_result(label, position->to_move));
  search_report_result(telling->search, telling->result);
}

static void tell_moves(gpointer data) {
  const Telling *telling = data;
  report_moves(telling->solver, telling->search, FALSE);
}

static void run(gpointer solver, Search *search) {
  const Position *position = search_position(search);
  Monitor *monitor = search_monitor(search);
  g_autoptr(GError) fault = NULL;
  solver_begin(solver, search_scope(search) == SCOPE_WINNER ? NEED_WINNER : NEED_VALUE, monitor);
  Telling telling = {solver, search, RESULT_UNKNOWN};
  solver_watch(solver, tell_result, &telling);
  solver_want(solver, own_state(position), position->to_move);
  tell_result(&telling);
  solver_work(solver, EFFORT_FULL, &fault);
  tell_result(&telling);
  if (search_scope(search) >= SCOPE_BEST && result_is_known(telling.result))
    report_line(solver, search, telling.result);
  if (search_scope(search) == SCOPE_ALL) {
    gboolean goes_on = !fault && !solver_is_full(solver) && position_check(position, &fault);
    solver_begin(solver, NEED_VALUE, monitor);
    solver_watch(solver, tell_moves, &telling);
    report_moves(solver, search, goes_on);
    if (goes_on) {
      solver_work(solver, EFFORT_FULL, &fault);
      report_moves(solver, search, FALSE);
    }
  }
  if (fault)
    monitor_note_fault(monitor, fault->message);
}

const EngineClass own_engine = {create, destroy, run};
