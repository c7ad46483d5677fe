#include "solve/solution.h"

static void find_leaders(Solution *solution) {
  g_autoptr(GHashTable) leaders =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  for (guint i = 0; i < solution->moves->len; i++) {
    MoveValue *value = &g_array_index(solution->moves, MoveValue, i);
    g_autoptr(Position) next = position_after(solution->position, value->move);
    position_canonicalize(next);
    gpointer leader = NULL;
    if (g_hash_table_lookup_extended(leaders, next, NULL, &leader))
      value->leader = GPOINTER_TO_UINT(leader);
    else
      g_hash_table_insert(leaders, g_steal_pointer(&next), GUINT_TO_POINTER(i));
  }
}

static void list_moves(Solution *solution) {
  g_autoptr(GArray) moves = position_moves(solution->position);
  g_array_set_size(solution->moves, moves->len);
  for (guint i = 0; i < moves->len; i++)
    g_array_index(solution->moves, MoveValue, i) =
        (MoveValue){g_array_index(moves, Move, i), i, RESULT_UNKNOWN};
  if (solution->position->game->has_symmetry)
    find_leaders(solution);
}

Solution *solution_new(const Position *position, Scope scope) {
  Solution *solution = g_atomic_rc_box_new(Solution);
  *solution = (Solution){.position = position_copy(position),
                         .result = position_outcome(position),
                         .best = MOVE_NONE,
                         .line = g_array_new(FALSE, FALSE, sizeof(Move)),
                         .moves = g_array_new(FALSE, FALSE, sizeof(MoveValue)),
                         .elsewhere = RESULT_UNKNOWN,
                         .suggestions = g_array_new(FALSE, FALSE, sizeof(Move)),
                         .likely_line = g_array_new(FALSE, FALSE, sizeof(Move))};
  if (scope == SCOPE_ALL)
    list_moves(solution);
  return solution;
}

Solution *solution_copy(const Solution *solution) {
  Solution *copy = solution_new(solution->position, SCOPE_WINNER);
  copy->result = solution->result;
  copy->best = solution->best;
  g_array_append_vals(copy->line, solution->line->data, solution->line->len);
  g_array_append_vals(copy->moves, solution->moves->data, solution->moves->len);
  copy->elsewhere = solution->elsewhere;
  g_array_append_vals(copy->suggestions, solution->suggestions->data, solution->suggestions->len);
  g_array_append_vals(copy->likely_line, solution->likely_line->data, solution->likely_line->len);
  return copy;
}

Solution *solution_ref(const Solution *solution) {
  return g_atomic_rc_box_acquire((Solution *)solution);
}

static void solution_clear(gpointer data) {
  Solution *solution = data;
  position_free(solution->position);
  g_array_unref(solution->line);
  g_array_unref(solution->moves);
  g_array_unref(solution->suggestions);
  g_array_unref(solution->likely_line);
}

void solution_unref(Solution *solution) {
  g_atomic_rc_box_release_full(solution, solution_clear);
}

void solution_learn(Solution **solution, Result result) {
  Result known = (*solution)->result, merged = result_merge(known, result);
  if (result_equal(merged, known) && merged.at_most == known.at_most)
    return;
  g_autoptr(Solution) old = *solution;
  *solution = solution_copy(old);
  (*solution)->result = result;
}

Result solution_result_of(const Solution *solution, Move move) {
  for (guint i = 0; i < solution->moves->len; i++)
    if (solution_move(solution, i)->move == move)
      return solution_move(solution, i)->result;
  return solution->moves->len > 0 ? solution->elsewhere : RESULT_UNKNOWN;
}

gboolean result_is_final(Result result, const Game *game) {
  return game->has_margin ? result.has_margin : result_is_known(result);
}

MoveTally solution_tally(const Solution *solution) {
  MoveTally tally = {0};
  for (guint i = 0; i < solution->moves->len; i++) {
    Result result = solution_move(solution, i)->result;
    tally.by_winner[result.winner]++;
    tally.final += result_is_final(result, solution->position->game) ? 1 : 0;
  }
  return tally;
}
