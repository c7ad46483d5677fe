#include "base/i18n.h"
#include "games/lines/entry.h"
#include "games/lines/rules.h"

static gboolean made_line(const Position *after, Move move) {
  Run runs[LINES_DIRECTIONS];
  return position_is_over(after) &&
         lines_runs_through(after, lines_move_index(lines_settings(after->game), move), runs) > 0;
}

/* Move: those that would win by a line, if it were this player's turn. */
static GArray *list_threats(const Position *position, Player player) {
  g_autoptr(Position) turn =
      position->to_move == player ? position_copy(position) : position_after_pass(position);
  g_autoptr(GArray) moves = position_moves(turn);
  GArray *threats = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    g_autoptr(Position) next = position_after(turn, move);
    if (made_line(next, move) && position_outcome(next).winner == winner_of(player))
      g_array_append_val(threats, move);
  }
  return threats;
}

static guint count_threats(const Position *position, Player player) {
  g_autoptr(GArray) threats = list_threats(position, player);
  return threats->len;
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

static char *name_threats(const Position *position, Player player, guint most) {
  g_autoptr(GArray) threats = list_threats(position, player);
  GString *names = g_string_new(NULL);
  for (guint i = 0; i < MIN(threats->len, most); i++) {
    g_autofree char *name =
        game_move_name(position->game, g_array_index(threats, Move, i), NOTATION_UNICODE);
    g_string_append_printf(names, "%s%s", i ? ", " : "", name);
  }
  return g_string_free(names, FALSE);
}

static char *tell_threats(const IdeaCase *instance) {
  g_autoptr(Position) next = position_after(instance->position, instance->move);
  g_autofree char *names = name_threats(next, instance->position->to_move, G_MAXUINT);
  /* Translators: moves, each of which would win at once. */
  return g_strdup_printf(_("The threats: %s."), names);
}

static char *tell_missed_win(const IdeaCase *instance) {
  g_autofree char *name = name_threats(instance->position, instance->position->to_move, 1);
  return g_strdup_printf(_("%s would have won at once."), name);
}

static const Idea completed_line = {N_("It completes a line."), N_("That completes a line."),
                                    N_("You can complete a line."), .decides = TRUE};
static const Idea completed_triple = {N_("It completes a winning three."),
                                      N_("That completes a winning three."),
                                      N_("You can complete a winning three."), .decides = TRUE};
static const Idea two_threats = {N_("It makes a fork: two threats, and only one can be stopped."),
                                 N_("That makes a fork: two threats, and only one can be stopped."),
                                 N_("Look for a fork: two threats at once."), tell_threats, TRUE};
static const Idea forced_block = {N_("It is a forced block: the opponent threatened to win."),
                                  N_("That is a forced block."),
                                  N_("There is a threat that you must block.")};
static const Idea no_safe_move = {N_("It leaves the opponent no move that does not lose at once."),
                                  N_("After that every move loses at once."),
                                  N_("You can leave the opponent without a safe move."),
                                  .decides = TRUE};
static const Idea losing_line = {N_("It completes a line, and here that loses.")};
static const Idea missed_win = {N_("It misses a win in one move."),
                                .tell_grounds = tell_missed_win};
static const Idea missed_block = {N_("It misses a forced block.")};
static const Idea offered_line = {N_("It lets the opponent complete a line.")};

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
