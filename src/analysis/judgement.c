#include "analysis/judgement.h"

#include "solve/solution.h"

Judgement judge_move(const Game *game, Result before, Result after) {
  if (!result_is_known(before) || !result_is_known(after))
    return JUDGEMENT_UNKNOWN;
  if (before.winner != after.winner)
    return JUDGEMENT_MISTAKE;
  if (!result_is_final(before, game) || !result_is_final(after, game))
    return JUDGEMENT_UNKNOWN;
  if (game->has_margin)
    return before.margin == after.margin ? JUDGEMENT_BEST : JUDGEMENT_GOOD;
  if (before.winner == WINNER_DRAW)
    return JUDGEMENT_BEST;
  /* Without both lengths, only the winner is known to be kept. */
  gboolean timed = before.remoteness != REMOTENESS_NONE && after.remoteness != REMOTENESS_NONE;
  return timed && after.remoteness == before.remoteness - 1 ? JUDGEMENT_BEST : JUDGEMENT_GOOD;
}

const char *judgement_id(Judgement judgement) {
  static const char *const ids[] = {"unknown", "best", "good", "mistake"};
  return ids[judgement];
}

const char *judgement_mark(Judgement judgement) {
  return judgement == JUDGEMENT_MISTAKE ? "?" : "";
}
