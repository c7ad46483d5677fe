#include "analysis/right-moves.h"

RightMoves right_moves_count(const Solution *solution) {
  RightMoves right = {0};
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    if (!result_is_known(value->result))
      return (RightMoves){0};
    if (value->result.winner == solution->result.winner) {
      right.moves++;
      right.classes += value->leader == i ? 1 : 0;
    }
  }
  return right;
}

void solution_deepen(Solution **solution, Engine *engine, Scope scope, Monitor *monitor) {
  const Solution *old = *solution;
  if ((monitor && monitor_poll(monitor, 0)) ||
      (scope == SCOPE_ALL && !engine_check_room(engine, position_count_moves(old->position), NULL)))
    return;
  g_autoptr(Solution) deeper = engine_solve(engine, old->position, scope, monitor);
  if (!result_equal(result_merge(deeper->result, old->result), deeper->result) ||
      (deeper->best == MOVE_NONE && old->best != MOVE_NONE))
    return;
  solution_unref(*solution);
  *solution = g_steal_pointer(&deeper);
}

static void copy_if_empty(GArray *moves, const GArray *from) {
  if (moves->len == 0)
    g_array_append_vals(moves, from->data, from->len);
}

Solution *solution_merge(const Solution *newer, const Solution *older) {
  Solution *merged = solution_copy(newer);
  merged->result = result_merge(newer->result, older->result);
  merged->elsewhere = result_merge(newer->elsewhere, older->elsewhere);
  merged->best = newer->best == MOVE_NONE ? older->best : newer->best;
  copy_if_empty(merged->line, older->line);
  copy_if_empty(merged->suggestions, older->suggestions);
  copy_if_empty(merged->likely_line, older->likely_line);
  for (guint i = 0; i < MIN(merged->moves->len, older->moves->len); i++) {
    MoveValue *value = &g_array_index(merged->moves, MoveValue, i);
    value->result = result_merge(value->result, solution_move(older, i)->result);
  }
  return merged;
}
