#include "analysis/keepers.h"

Keepers keepers_count(const Solution *solution) {
  Keepers keepers = {0};
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    if (!result_is_known(value->result))
      return (Keepers){0};
    if (value->result.winner == solution->result.winner) {
      keepers.moves++;
      keepers.classes += value->leader == i ? 1 : 0;
    }
  }
  return keepers;
}

void solution_deepen(Solution **solution, Engine *engine, Scope scope, Monitor *monitor) {
  const Solution *old = *solution;
  g_autoptr(Solution) deeper = engine_solve(engine, old->position, scope, monitor);
  if (!result_equal(result_merge(deeper->result, old->result), deeper->result) ||
      (deeper->best == MOVE_NONE && old->best != MOVE_NONE))
    return;
  solution_unref(*solution);
  *solution = g_steal_pointer(&deeper);
}
