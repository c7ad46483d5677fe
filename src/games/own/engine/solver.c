#include "games/own/engine/solver.h"

#include "base/error.h"
#include "games/own/engine/board-search.h"
#include "games/own/engine/graph.h"
#include "games/own/engine/heap-sum.h"
#include "games/own/engine/horizon.h"
#include "games/own/engine/sweep.h"

/* Moves that the graph gets through in some milliseconds. */
enum { BRIEF_WORK = 1 << 17 };

/* Where the positions have no end, a longer search seldom proves more. It gets a share of the
 * memory, and half as much each time that this was not enough. */
enum { ENDLESS_SHARE = 16, LEAST_ENDLESS_BYTES = 4 << 20 };

struct Solver {
  Mover mover;
  gboolean wants_grundy;
  gsize memory, endless_memory;
  Need need;
  void (*tell)(gpointer data);
  gpointer tell_data;
  HeapSum *sum; /* these three may be NULL */
  BoardSearch *boards;
  Box *box;
  Hull swept; /* what the box was made for */
  StateGraph *graph;
  gboolean is_full;
  StateTable *wanted;
  gboolean lacks_winner; /* of something wanted */
};

static gboolean has_grundy_values(const Mover *mover) {
  for (guint i = 0; i < mover->book->ending_count; i++)
    if (mover->book->endings[i].kind != END_WIN)
      return FALSE;
  return !mover->is_partisan && mover->book->stuck == END_LOSE;
}

static gboolean read_box(gpointer data, State state, Player side, Label *label) {
  const Solver *solver = data;
  *label = solver->box ? box_label(solver->box, state, side) : LABEL_UNKNOWN;
  return label_fate(*label) != FATE_OPEN;
}

static void renew_graph(Solver *solver) {
  g_clear_pointer(&solver->graph, state_graph_free);
  solver->graph = state_graph_new(&solver->mover, solver->wants_grundy, read_box, solver);
  solver->is_full = FALSE;
}

Solver *solver_new(const Rulebook *book, const gint64 *values, gboolean wants_grundy,
                   gsize memory) {
  Solver *solver = g_new0(Solver, 1);
  mover_init(&solver->mover, book, values);
  solver->wants_grundy = wants_grundy && has_grundy_values(&solver->mover);
  solver->sum = heap_sum_new(&solver->mover, memory / 4);
  solver->memory = solver->sum ? memory - memory / 4 : memory;
  solver->boards = board_search_new(&solver->mover, has_grundy_values(&solver->mover), memory);
  solver->swept = hull_empty();
  solver->wanted = state_table_new();
  renew_graph(solver);
  return solver;
}

void solver_free(Solver *solver) {
  g_clear_pointer(&solver->sum, heap_sum_free);
  g_clear_pointer(&solver->boards, board_search_free);
  g_clear_pointer(&solver->box, box_free);
  state_graph_free(solver->graph);
  state_table_free(solver->wanted);
  g_free(solver);
}

static void forget_wanted(Solver *solver) {
  solver->lacks_winner = FALSE;
  if (state_table_count(solver->wanted) > 0) {
    state_table_free(solver->wanted);
    solver->wanted = state_table_new();
  }
}

void solver_begin(Solver *solver, Need need, Monitor *monitor) {
  forget_wanted(solver);
  solver->need = need;
  solver->tell = NULL;
  solver->endless_memory = MAX(solver->memory / ENDLESS_SHARE, LEAST_ENDLESS_BYTES);
  solver->mover.monitor = monitor;
  solver->mover.is_stopped = monitor && monitor_stopped(monitor);
}

void solver_watch(Solver *solver, void (*tell)(gpointer data), gpointer data) {
  solver->tell = tell;
  solver->tell_data = data;
}

void solver_expect(Solver *solver, const Hull *hull) {
  guint count = solver->mover.book->number_count;
  if (!rulebook_has_only_numbers(solver->mover.book) ||
      (hull_holds(&solver->swept, count, hull->least) &&
       hull_holds(&solver->swept, count, hull->most)))
    return;
  /* A small graph stays, so that what it has proved outlasts a sweep that is stopped. */
  if (state_graph_bytes(solver->graph) > solver->memory / 4)
    renew_graph(solver);
  g_clear_pointer(&solver->box, box_free);
  gboolean is_endless = seems_endless(&solver->mover, (State){hull->least, count}, PLAYER_FIRST);
  solver->box = sweep_box(&solver->mover, hull, solver->wants_grundy, solver->memory / 4 * 3,
                          is_endless ? solver->endless_memory : G_MAXSIZE);
  solver->swept = solver->box && !solver->mover.is_stopped ? *hull : hull_empty();
  state_graph_learn(solver->graph);
}

const Box *solver_box(const Solver *solver) {
  return solver->box;
}

static Distance distance_meet(Distance a, Distance b) {
  return (Distance){MAX(a.least, b.least), MIN(a.most, b.most)};
}

static gboolean is_searched(Solver *solver, State state) {
  return solver->boards && board_search_serves(solver->boards, state);
}

Label solver_label(Solver *solver, State state, Player player) {
  Player side = mover_side(&solver->mover, player);
  Label label;
  if (!read_box(solver, state, side, &label)) {
    Fate fate = mover_ending(&solver->mover, state, side);
    label = fate != FATE_OPEN            ? label_of_end(fate, TRUE)
            : is_searched(solver, state) ? board_search_label(solver->boards, state, side)
                                         : state_graph_label(solver->graph, state, side);
  }
  if (solver->sum) {
    Label sum = heap_sum_label(solver->sum, state);
    label = (Label){distance_meet(label.win, sum.win), distance_meet(label.loss, sum.loss),
                    sum.grundy >= 0 ? sum.grundy : label.grundy};
  }
  if (!solver->wants_grundy)
    label.grundy = GRUNDY_ENDLESS;
  return label;
}

gboolean solver_want(Solver *solver, State state, Player player) {
  if (solver->sum)
    heap_sum_cover(solver->sum, state);
  Label label = solver_label(solver, state, player);
  if (label_meets(label, solver->need) && label.grundy != GRUNDY_NONE)
    return TRUE;
  solver->lacks_winner |= label_fate(label) == FATE_OPEN;
  state_table_add(solver->wanted, state, mover_side(&solver->mover, player));
  return FALSE;
}

static GraphOutcome settle(Solver *solver, guint64 work, gsize most_memory, GError **error) {
  gsize memory = solver->memory - (solver->box ? box_bytes(solver->box) : 0);
  return state_graph_settle(solver->graph, solver->wanted, solver->need, work,
                            MIN(memory, most_memory), error);
}

static GraphOutcome settle_fully(Solver *solver, GError **error) {
  Player side = PLAYER_FIRST;
  State first = state_table_get(solver->wanted, 0, &side);
  if (!seems_endless(&solver->mover, first, side))
    return settle(solver, G_MAXUINT64, G_MAXSIZE, error);
  /* What earlier questions have left in the graph is not counted against this one. */
  GraphOutcome outcome =
      settle(solver, G_MAXUINT64, state_graph_bytes(solver->graph) + solver->endless_memory, error);
  if (outcome == GRAPH_FULL)
    solver->endless_memory = MAX(solver->endless_memory / 2, LEAST_ENDLESS_BYTES);
  return outcome;
}

static void sweep_wanted(Solver *solver) {
  Hull hull = hull_empty();
  for (guint32 i = 0; i < state_table_count(solver->wanted); i++) {
    State state = state_table_get(solver->wanted, i, NULL);
    for (guint number = 0; number < solver->mover.book->number_count; number++)
      hull_include(&hull, number, state.cells[number]);
  }
  solver_expect(solver, &hull);
}

static gboolean search_boards(Solver *solver) {
  if (!is_searched(solver, state_table_get(solver->wanted, 0, NULL)))
    return FALSE;
  BoardTask task = {solver->need, solver->wants_grundy, solver->tell, solver->tell_data};
  BoardOutcome outcome = board_search_settle(solver->boards, solver->wanted, task);
  if (outcome == BOARDS_UNFIT)
    return FALSE;
  solver->is_full = outcome == BOARDS_FULL;
  forget_wanted(solver);
  return TRUE;
}

gboolean solver_work(Solver *solver, Effort effort, GError **error) {
  if (state_table_count(solver->wanted) == 0 || search_boards(solver))
    return TRUE;
  /* A sum of heaps has its winner, and far too many positions to count the moves left. */
  gboolean is_sum = solver->sum && !solver->lacks_winner && solver->need.win_horizon == SOMETIME;
  if (solver->is_full || (is_sum && state_graph_bytes(solver->graph) > 64 * (gsize)BRIEF_WORK))
    renew_graph(solver);
  g_autoptr(GError) cause = NULL;
  GraphOutcome outcome = settle(solver, BRIEF_WORK, G_MAXSIZE, &cause);
  gboolean is_too_wide = g_error_matches(cause, SARRUS_ERROR, SARRUS_ERROR_LIMIT);
  if (effort == EFFORT_FULL && !is_sum && !solver->mover.is_stopped && outcome != GRAPH_SETTLED &&
      (outcome != GRAPH_TROUBLED || is_too_wide)) {
    g_clear_error(&cause);
    sweep_wanted(solver);
    outcome = settle_fully(solver, &cause);
  }
  solver->is_full = outcome == GRAPH_FULL;
  forget_wanted(solver);
  if (!cause || is_sum)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&cause));
  return FALSE;
}

gboolean solver_is_full(const Solver *solver) {
  return solver->is_full;
}
