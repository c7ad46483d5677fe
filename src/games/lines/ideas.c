#include "base/i18n.h"
#include "games/lines/entry.h"
#include "games/lines/rules.h"

static const Idea completed_line = {N_("It completes a line."), N_("That completes a line."),
                                    N_("You can complete a line.")};
static const Idea completed_triple = {N_("It completes a winning three."),
                                      N_("That completes a winning three."),
                                      N_("You can complete a winning three.")};
static const Idea two_threats = {N_("It makes a fork: two threats, and only one can be stopped."),
                                 N_("That makes a fork: two threats, and only one can be stopped."),
                                 N_("Look for a fork: two threats at once.")};
static const Idea forced_block = {N_("It is a forced block: the opponent threatened to win."),
                                  N_("That is a forced block."),
                                  N_("There is a threat that you must block.")};
static const Idea no_safe_move = {N_("It leaves the opponent no move that does not lose at once."),
                                  N_("After that every move loses at once."),
                                  N_("You can leave the opponent without a safe move.")};
static const Idea losing_line = {N_("It completes a line, and here that loses.")};
static const Idea missed_win = {N_("It misses a win in one move.")};
static const Idea missed_block = {N_("It misses a forced block.")};
static const Idea offered_line = {N_("It lets the opponent complete a line.")};

static gboolean made_line(const Position *after, Move move) {
  Run runs[LINES_DIRECTIONS];
  return position_is_over(after) &&
         lines_runs_through(after, lines_move_index(lines_settings(after->game), move), runs) > 0;
}

/* How many moves would win by a line, if it were this player's turn. */
static guint count_threats(const Position *position, Player player) {
  g_autoptr(Position) turn =
      position->to_move == player ? position_copy(position) : position_after_pass(position);
  g_autoptr(GArray) moves = position_moves(turn);
  guint count = 0;
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    g_autoptr(Position) next = position_after(turn, move);
    if (made_line(next, move) && position_outcome(next).winner == winner_of(player))
      count++;
  }
  return count;
}

static gboolean every_move_loses_at_once(const Position *position) {
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(Position) next = position_after(position, g_array_index(moves, Move, i));
    if (result_sign_for(position_outcome(next), position->to_move) >= 0)
      return FALSE;
  }
  return moves->len > 0;
}

const Idea *lines_idea(const Position *position, Move move, Result after) {
  Player mover = position->to_move, other = player_other(mover);
  g_autoptr(Position) next = position_after(position, move);
  if (made_line(next, move)) {
    if (result_sign_for(position_outcome(next), mover) < 0)
      return &losing_line;
    return position->game->disguises ? &completed_triple : &completed_line;
  }
  if (position_is_over(next))
    return NULL;
  if (count_threats(position, mover) > 0)
    return &missed_win;
  guint faced = count_threats(position, other);
  if (count_threats(next, other) > 0)
    return faced == 0 ? &offered_line : faced == 1 ? &missed_block : NULL;
  if (count_threats(next, mover) > 1)
    return &two_threats;
  if (faced > 0)
    return &forced_block;
  return every_move_loses_at_once(next) ? &no_safe_move : NULL;
}
