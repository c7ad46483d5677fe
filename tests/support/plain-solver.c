#include "support/plain-solver.h"

struct PlainSolver {
  GHashTable *results; /* Position → Result */
};

PlainSolver *plain_solver_new(void) {
  PlainSolver *solver = g_new(PlainSolver, 1);
  solver->results =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, g_free);
  return solver;
}

void plain_solver_free(PlainSolver *solver) {
  g_hash_table_unref(solver->results);
  g_free(solver);
}

Result result_a_move_before(Result result) {
  if (result.remoteness != REMOTENESS_NONE)
    result.remoteness++;
  return result;
}

static Move choose(PlainSolver *solver, const Position *position, Result *best) {
  g_autoptr(GArray) moves = position_moves(position);
  Move chosen = MOVE_NONE;
  for (guint i = 0; i < moves->len; i++) {
    Result result = plain_solver_value_after(solver, position, g_array_index(moves, Move, i));
    if (i == 0 || result_compare(result, *best, position->to_move) > 0) {
      *best = result;
      chosen = g_array_index(moves, Move, i);
    }
  }
  return chosen;
}

static const Result *known_result(PlainSolver *solver, const Position *position) {
  return g_hash_table_lookup(solver->results, position);
}

/* A position that was not labelled before, with the labels of those that it leads to. */
typedef struct {
  Position *position;
  Result *result; /* a draw until more is proved */
  GPtrArray *next;
} Open;

static const Result *open_position(PlainSolver *solver, GArray *open, const Position *position) {
  if (known_result(solver, position))
    return known_result(solver, position);
  gboolean is_over = position_is_over(position);
  Result first =
      is_over ? position_outcome(position) : result_from_winner(WINNER_DRAW, REMOTENESS_NONE);
  Open added = {position_copy(position), g_memdup2(&first, sizeof first)};
  g_hash_table_insert(solver->results, added.position, added.result);
  if (!is_over)
    g_array_append_val(open, added);
  return added.result;
}

/* Labels what ends in `round` moves, and returns whether anything was left that is no draw. */
static gboolean label_round(GArray *open, gint32 round) {
  gboolean goes_on = FALSE;
  for (guint i = 0; i < open->len; i++) {
    Open *each = &g_array_index(open, Open, i);
    if (each->result->winner != WINNER_DRAW)
      continue;
    Result best = *(Result *)each->next->pdata[0];
    for (guint k = 1; k < each->next->len; k++)
      if (result_compare(*(Result *)each->next->pdata[k], best, each->position->to_move) > 0)
        best = *(Result *)each->next->pdata[k];
    goes_on = goes_on || best.winner != WINNER_DRAW;
    if (best.winner != WINNER_DRAW && best.remoteness < round)
      *each->result = result_a_move_before(best);
  }
  return goes_on;
}

static void label_from_the_end(PlainSolver *solver, const Position *start) {
  enum { MOST_POSITIONS = 1000000 };
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Open));
  g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  open_position(solver, open, start);
  for (guint i = 0; i < open->len; i++) {
    const Position *position = g_array_index(open, Open, i).position;
    g_autoptr(GArray) moves = position_moves(position);
    GPtrArray *next = g_array_index(open, Open, i).next = g_ptr_array_new();
    g_ptr_array_add(lists, next);
    g_assert_cmpuint(moves->len, >, 0);
    g_assert_cmpuint(open->len, <, MOST_POSITIONS);
    for (guint k = 0; k < moves->len; k++) {
      g_autoptr(Position) after = position_after(position, g_array_index(moves, Move, k));
      g_ptr_array_add(next, (gpointer)open_position(solver, open, after));
    }
  }
  gint32 round = 1;
  while (label_round(open, round))
    round++;
}

Result plain_solver_value(PlainSolver *solver, const Position *position) {
  Result result = position_outcome(position);
  if (result_is_known(result))
    return result;
  if (position->game->may_repeat)
    label_from_the_end(solver, position);
  const Result *known = known_result(solver, position);
  if (known)
    return *known;
  choose(solver, position, &result);
  result = result_a_move_before(result);
  g_hash_table_insert(solver->results, position_copy(position), g_memdup2(&result, sizeof result));
  return result;
}

Result plain_solver_value_after(PlainSolver *solver, const Position *position, Move move) {
  g_autoptr(Position) next = position_after(position, move);
  return plain_solver_value(solver, next);
}

Move plain_solver_best(PlainSolver *solver, const Position *position) {
  Result result = RESULT_UNKNOWN;
  return choose(solver, position, &result);
}
