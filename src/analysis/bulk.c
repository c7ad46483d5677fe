#include "analysis/bulk.h"

#include "base/i18n.h"

enum { MOST_MARKED = 40 };

static gboolean is_shown_as_best(const Solution *solution, Move move, Winner winner) {
  return move == solution->best && winner == winner_of(solution->position->to_move);
}

Bulk bulk_of(const Solution *solution) {
  Bulk bulk = {WINNER_UNKNOWN};
  MoveTally tally = solution_tally(solution);
  guint most = MOST_MARKED;
  for (Winner winner = WINNER_FIRST; winner <= WINNER_DRAW; winner++) {
    if (tally.by_winner[winner] > most) {
      most = tally.by_winner[winner];
      bulk.winner = winner;
    }
  }
  if (bulk.winner == WINNER_UNKNOWN)
    return bulk;
  gboolean are_far_alike =
      !solution->position->game->is_unbounded || solution->elsewhere.winner == bulk.winner;
  bulk.leaves_few = tally.by_winner[WINNER_UNKNOWN] <= MOST_MARKED;
  bulk.is_whole = most == solution->moves->len && are_far_alike;
  return bulk;
}

gboolean bulk_holds(Bulk bulk, const Solution *solution, Move move, Result result) {
  return result_is_known(result) && result.winner == bulk.winner &&
         !is_shown_as_best(solution, move, result.winner);
}

const char *bulk_meaning(Bulk bulk, const Solution *solution) {
  if (bulk.winner == WINNER_UNKNOWN)
    return NULL;
  int sign = result_sign_for((Result){bulk.winner}, solution->position->to_move);
  gboolean are_far_open =
      solution->position->game->is_unbounded && !result_is_known(solution->elsewhere);
  if (!bulk.leaves_few || are_far_open)
    return sign > 0   ? _("Unmarked cells win, or are not proved")
           : sign < 0 ? _("Unmarked cells lose, or are not proved")
                      : _("Unmarked cells draw, or are not proved");
  if (bulk.is_whole)
    return sign > 0   ? _("Every move wins")
           : sign < 0 ? _("Every move loses")
                      : _("Every move draws");
  return sign > 0   ? _("Every unmarked cell wins")
         : sign < 0 ? _("Every unmarked cell loses")
                    : _("Every unmarked cell draws");
}
