#include "figures/print/report-words.h"

#include "analysis/wording.h"
#include "base/i18n.h"
#include "record/question.h"

/* A known result, as a part of a sentence. */
static char *say_outcome(const Game *game, Result result) {
  gboolean first = result.winner == WINNER_FIRST;
  if (result.winner == WINNER_DRAW)
    /* Translators: this and the next four follow "With best play" and "A mistake: now". */
    return g_strdup(_("the game is a draw"));
  if (result.has_margin)
    return g_strdup_printf(first ? _("the first player wins by %d")
                                 : _("the second player wins by %d"),
                           ABS(result.margin));
  return wording_win(game, result.winner,
                     first ? _("the first player wins") : _("the second player wins"));
}

char *say_best_play(const Game *game, Result result) {
  if (!result_is_known(result))
    return g_strconcat(_("The result is unknown"), ".", NULL);
  g_autofree char *outcome = say_outcome(game, result);
  return g_strdup_printf(_("With best play %s."), outcome);
}

char *say_mistake(const Game *game, Result after, Move best) {
  g_autofree char *outcome = say_outcome(game, after);
  if (best == MOVE_NONE)
    return g_strdup_printf(_("A mistake: now %s."), outcome);
  g_autofree char *name = game_move_name(game, best, NOTATION_UNICODE);
  return g_strdup_printf(_("A mistake: now %s. The right move was %s."), outcome, name);
}

char *say_answer(const Solution *solution) {
  const Game *game = solution->position->game;
  if (solution->best == MOVE_NONE || !result_is_known(solution->result))
    return g_strdup(_("No move is proved right."));
  g_autofree char *name = game_move_name(game, solution->best, NOTATION_UNICODE);
  g_autofree char *outcome = say_outcome(game, solution->result);
  /* Translators: a move, and a result such as "the first player wins". */
  return g_strdup_printf(_("Play %s, and with best play %s."), name, outcome);
}

char *say_move_number(guint number, gboolean spelt) {
  return g_strdup_printf(spelt ? _("Move %u:") : "%u.", number);
}

char *say_diagram(guint number, const Node *node, const char *move, gboolean in_variation) {
  if (!node->parent)
    return g_strdup_printf(_("Diagram %u. The starting position"), number);
  if (position_is_over(node->position))
    return g_strdup_printf(in_variation ? _("Diagram %u. The end of the variation")
                                        : _("Diagram %u. The final position"),
                           number);
  return g_strdup_printf(in_variation ? _("Diagram %u. Variation, after move %u: %s")
                                      : _("Diagram %u. After move %u: %s"),
                         number, node->depth, move);
}

char *say_under_diagram(const Node *node) {
  const Position *position = node->position;
  if (position_is_over(position)) {
    g_autoptr(Solution) end = solution_new(position, SCOPE_VALUE);
    return wording_verdict(position->game, end->result);
  }
  if (!node_is_problem(node))
    return wording_mover(position);
  const char *name = position->game->players[position->to_move];
  if (name)
    return g_strdup_printf(_("%s is to move. What is the right move?"), name);
  return g_strdup(position->to_move == PLAYER_FIRST ? _("What should the first player play?")
                                                    : _("What should the second player play?"));
}
