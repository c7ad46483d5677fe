#include "base/i18n.h"
#include "games/own/engine/state-text.h"
#include "games/own/rules.h"
#include "games/own/teaching/mirror.h"
#include "games/own/teaching/teaching.h"

static char *name_position(const Position *position) {
  return state_name(own_rulebook(position->game), own_state(position));
}

static char *tell_answers(const IdeaCase *instance) {
  return idea_tell_answers(instance, name_position);
}

/* A move is named by the position that it leaves, so the sentence before has named that. */
static const Idea losing_position = {N_("That is a losing position: whoever moves from it loses."),
                                     N_("That is a losing position: whoever moves from it loses."),
                                     N_("Leave a position from which every move loses."),
                                     tell_answers, TRUE};
static const Idea lost_for_opponent = {N_("From that position every move of the opponent loses."),
                                       N_("From that position every move of the opponent loses."),
                                       N_("Leave a position from which every move loses."),
                                       tell_answers, TRUE};

/* It does not decide: only the sage can tell whether the symmetry can be kept to the end. */
static const Idea symmetry = {N_("It leaves the board symmetric about its centre."),
                              N_("That leaves the board symmetric about its centre."),
                              N_("Look for a move that leaves the board symmetric.")};

static const Idea *idea_on_board(const Position *next) {
  const Rulebook *book = own_rulebook(next->game);
  gboolean wants_last_move = book->ending_count == 0 && book->stuck == END_LOSE;
  return wants_last_move && mirror_holds(next, MIRROR_CENTRE) &&
                 mirror_applies(next->game, MIRROR_CENTRE)
             ? &symmetry
             : NULL;
}

static gboolean treats_players_alike(const Rulebook *book) {
  for (guint i = 0; i < book->move_count; i++)
    if (book->moves[i].is_for[PLAYER_FIRST] != book->moves[i].is_for[PLAYER_SECOND])
      return FALSE;
  for (guint i = 0; i < book->ending_count; i++)
    if (book->endings[i].kind == END_FIRST_WINS || book->endings[i].kind == END_SECOND_WINS)
      return FALSE;
  return TRUE;
}

const Idea *own_idea(const Position *position, Move move, Result after) {
  g_autoptr(Position) next = position_after(position, move);
  if (result_sign_for(after, position->to_move) <= 0 || position_is_over(next))
    return NULL;
  if (own_rulebook(position->game)->has_board)
    return idea_on_board(next);
  return treats_players_alike(own_rulebook(position->game)) ? &losing_position : &lost_for_opponent;
}
