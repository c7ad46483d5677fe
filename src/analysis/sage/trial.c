#include "analysis/sage/trial.h"

Trial trial_settle(const Trial *trial) {
  Trial settled = *trial;
  if (trial->aim == AIM_BY_VALUE) {
    Result value = engine_value(trial->engine, trial->start->end, SCOPE_WINNER, trial->monitor);
    settled.aim = value.winner == WINNER_DRAW ? AIM_DRAW : AIM_WIN;
  }
  return settled;
}

gboolean trial_accepts(const Trial *trial, Result result) {
  return result.winner == winner_of(trial->player) ||
         (result.winner == WINNER_DRAW && trial->aim == AIM_DRAW);
}
