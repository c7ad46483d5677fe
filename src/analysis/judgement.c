#include "analysis/judgement.h"

#include "solve/solution.h"

MoveResults move_results_infer(MoveResults results, Player mover) {
  if (!result_is_known(results.before) && result_sign_for(results.after, mover) > 0)
    results.before = result_from_winner(results.after.winner, REMOTENESS_NONE);
  if (!result_is_known(results.after) && result_sign_for(results.before, mover) < 0)
    results.after = result_from_winner(results.before.winner, REMOTENESS_NONE);
  return results;
}

static gboolean are_timed(Result before, Result after) {
  return before.remoteness != REMOTENESS_NONE && after.remoteness != REMOTENESS_NONE;
}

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
  return are_timed(before, after) && after.remoteness == before.remoteness - 1 ? JUDGEMENT_BEST
                                                                               : JUDGEMENT_GOOD;
}

gboolean move_falls_short(const Game *game, Result before, Result after) {
  return judge_move(game, before, after) == JUDGEMENT_GOOD &&
         (game->has_margin || are_timed(before, after));
}

const char *judgement_id(Judgement judgement) {
  static const char *const ids[] = {"unknown", "best", "good", "mistake"};
  return ids[judgement];
}

const char *judgement_mark(Judgement judgement) {
  return judgement == JUDGEMENT_MISTAKE ? "?" : "";
}
