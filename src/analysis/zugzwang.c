#include "analysis/zugzwang.h"

Position *zugzwang_question(const Position *position, Result result) {
  if (!position->game->has_zugzwang || result_sign_for(result, position->to_move) >= 0 ||
      position_is_over(position))
    return NULL;
  return position_after_pass(position);
}

gboolean zugzwang_is_proved(const Position *position, Result answer) {
  return result_is_known(answer) && result_sign_for(answer, position->to_move) >= 0;
}

gboolean zugzwang_prove(Engine *engine, const Position *position, Result result, Monitor *monitor) {
  g_autoptr(Position) question = zugzwang_question(position, result);
  return question &&
         zugzwang_is_proved(position, engine_value(engine, question, SCOPE_WINNER, monitor));
}
