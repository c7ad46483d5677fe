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

Result plain_solver_value(PlainSolver *solver, const Position *position) {
  Result result = position_outcome(position);
  if (result_is_known(result))
    return result;
  const Result *known = g_hash_table_lookup(solver->results, position);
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
