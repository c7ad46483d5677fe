#include "analysis/sage/trial.h"

#include "base/error.h"
#include "base/i18n.h"

#define VALUE_SECONDS 0.25

gboolean trial_check(const Trial *trial, GError **error) {
  return !trial->start->game->is_unbounded ||
         fail(error, SARRUS_ERROR_USAGE,
              _("On the unbounded board the replies have no end, so the sage cannot try them all. "
                "Choose a board with edges."));
}

Result trial_value(const Trial *trial) {
  g_autoptr(Solution) solution =
      engine_try(trial->engine, trial->start->end, SCOPE_WINNER, trial->monitor, VALUE_SECONDS);
  return solution->result;
}

Trial trial_settle(const Trial *trial) {
  Trial settled = *trial;
  if (trial->aim == AIM_BY_VALUE)
    settled.aim = trial_value(trial).winner == WINNER_DRAW ? AIM_DRAW : AIM_WIN;
  return settled;
}

gboolean trial_accepts(const Trial *trial, Result result) {
  return result.winner == winner_of(trial->player) ||
         (result.winner == WINNER_DRAW && trial->aim == AIM_DRAW);
}
