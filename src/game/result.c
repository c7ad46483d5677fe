#include "game/result.h"

Result result_from_winner(Winner winner, gint32 remoteness) {
  return (Result){.winner = winner,
                  .remoteness = winner == WINNER_DRAW ? REMOTENESS_NONE : remoteness};
}

Result result_from_margin(gint32 margin, gint32 remoteness) {
  Winner winner = margin > 0 ? WINNER_FIRST : margin < 0 ? WINNER_SECOND : WINNER_DRAW;
  Result result = result_from_winner(winner, remoteness);
  result.has_margin = TRUE;
  result.margin = margin;
  return result;
}

int result_sign_for(Result result, Player player) {
  return (result.winner == winner_of(player)) - (result.winner == winner_of(player_other(player)));
}

static int compare_numbers(gint32 a, gint32 b) {
  return (a > b) - (a < b);
}

static int rank_for(Result result, Player player) {
  return result_is_known(result) ? 2 * result_sign_for(result, player) : -1;
}

int result_compare(Result a, Result b, Player player) {
  int order = compare_numbers(rank_for(a, player), rank_for(b, player));
  if (order == 0)
    order = compare_numbers(a.has_margin, b.has_margin);
  if (order == 0 && a.has_margin)
    order = compare_numbers(a.margin, b.margin) * (player == PLAYER_FIRST ? 1 : -1);
  if (order == 0)
    order = compare_numbers(a.remoteness != REMOTENESS_NONE, b.remoteness != REMOTENESS_NONE);
  if (order == 0)
    order = compare_numbers(b.remoteness, a.remoteness) * result_sign_for(a, player);
  return order;
}

gboolean result_equal(Result a, Result b) {
  return result_compare(a, b, PLAYER_FIRST) == 0;
}

static int facts_proved(Result result) {
  return result_is_known(result) + result.has_margin + (result.remoteness != REMOTENESS_NONE);
}

Result result_merge(Result a, Result b) {
  gboolean is_tighter = b.at_most > 0 && (a.at_most == 0 || b.at_most < a.at_most);
  int order = facts_proved(b) - facts_proved(a);
  return order > 0 || (order == 0 && is_tighter) ? b : a;
}

Result result_loosen(Result a, Result b) {
  a.at_most = a.at_most && b.at_most ? MAX(a.at_most, b.at_most) : 0;
  return a;
}

const char *player_id(Player player) {
  return winner_id(winner_of(player));
}

const char *winner_id(Winner winner) {
  static const char *const ids[] = {"unknown", "first", "second", "draw"};
  return ids[winner];
}
