#include "games/own/teaching/reasons.h"

#include "base/i18n.h"

enum { MOST_REPLIES = 12 };

const char *reason_subject(const Game *game, Player player) {
  if (game->players[player])
    return game->players[player];
  return player == PLAYER_FIRST ? C_("subject", "the first player")
                                : C_("subject", "the second player");
}

static char *name_of(const Position *position) {
  return position->game->rules->write_position(position);
}

/* What the winner, who is to move, makes of a reply. */
static char *tell_answer(Engine *engine, const Position *reply, Monitor *monitor) {
  g_autofree char *from = name_of(reply);
  if (position_is_over(reply))
    return g_strdup_printf(_("%s loses at once"), from);
  g_autoptr(Solution) solution = engine_solve(engine, reply, SCOPE_BEST, monitor);
  if (solution->best == MOVE_NONE)
    return g_steal_pointer(&from);
  g_autoptr(Position) next = position_after(reply, solution->best);
  g_autofree char *to = name_of(next);
  if (position_is_over(next))
    /* Translators: a reply, and the winner's answer, which ends the game. */
    return g_strdup_printf(_("%s → %s, the end"), from, to);
  gint32 more = solution->result.remoteness;
  if (more == 3)
    return g_strdup_printf(_("%s → %s, and a win on the next move"), from, to);
  return g_strdup_printf(_("%s → %s, again a losing position"), from, to);
}

static char *tell_replies(Engine *engine, const Position *lost, Monitor *monitor) {
  g_autoptr(GArray) replies = position_moves(lost);
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < MIN(replies->len, MOST_REPLIES); i++) {
    g_autoptr(Position) next = position_after(lost, g_array_index(replies, Move, i));
    g_autofree char *answer = tell_answer(engine, next, monitor);
    g_string_append_printf(list, "%s%s", i ? "; " : "", answer);
  }
  if (replies->len > MOST_REPLIES) {
    guint rest = replies->len - MOST_REPLIES;
    g_string_append(list, "; ");
    g_string_append_printf(list, ngettext("and %u more move", "and %u more moves", rest), rest);
  }
  g_autofree char *from = name_of(lost);
  return g_strdup_printf(_("Wherever %s moves from %s, %s wins: %s."),
                         reason_subject(lost->game, lost->to_move), from,
                         reason_subject(lost->game, player_other(lost->to_move)), list->str);
}

char *reason_for_win(Engine *engine, const Position *position, Monitor *monitor) {
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_BEST, monitor);
  int sign = result_sign_for(solution->result, position->to_move);
  if (sign < 0)
    return tell_replies(engine, position, monitor);
  if (sign == 0 || solution->best == MOVE_NONE)
    return NULL;
  g_autoptr(Position) next = position_after(position, solution->best);
  g_autofree char *from = name_of(position), *to = name_of(next);
  const char *mover = reason_subject(position->game, position->to_move);
  if (position_is_over(next))
    return g_strdup_printf(_("From %s %s moves to %s and wins."), from, mover, to);
  g_autofree char *first = g_strdup_printf(_("From %s %s moves to %s."), from, mover, to);
  g_autofree char *rest = tell_replies(engine, next, monitor);
  return g_strjoin(" ", first, rest, NULL);
}

char *reason_for_slip(Engine *engine, const Position *position, Monitor *monitor) {
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(Position) next = position_after(position, g_array_index(moves, Move, i));
    Result result = engine_value(engine, next, SCOPE_VALUE, monitor);
    if (result_sign_for(result, next->to_move) <= 0 || result.remoteness < 1 ||
        result.remoteness > 2)
      continue;
    g_autofree char *from = name_of(position), *to = name_of(next);
    g_autofree char *slip = g_strdup_printf(_("From %s %s may move to %s."), from,
                                            reason_subject(position->game, position->to_move), to);
    g_autofree char *win = reason_for_win(engine, next, monitor);
    return g_strjoin(" ", slip, win, NULL);
  }
  return NULL;
}
