#include "analysis/suggestion.h"

int suggestion_rank(const Solution *solution, Move move) {
  for (guint i = 0; i < solution->suggestions->len; i++)
    if (g_array_index(solution->suggestions, Move, i) == move)
      return result_is_known(solution_result_of(solution, move)) ? -1 : (int)i;
  return -1;
}

Move suggestion_first(const Solution *solution) {
  for (guint i = 0; i < solution->suggestions->len; i++) {
    Move move = g_array_index(solution->suggestions, Move, i);
    if (suggestion_rank(solution, move) >= 0)
      return move;
  }
  return MOVE_NONE;
}

const GArray *suggestion_line(const Solution *solution) {
  const GArray *line = solution->likely_line;
  gboolean stands = !result_is_known(solution->result) && line->len > 1 &&
                    g_array_index(line, Move, 0) == suggestion_first(solution);
  return stands ? line : NULL;
}
