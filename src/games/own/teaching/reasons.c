#include "games/own/teaching/reasons.h"

#include "analysis/pattern.h"
#include "analysis/problems/losing.h"
#include "base/i18n.h"

const char *reason_subject(const Game *game, Player player) {
  if (game->players[player])
    return game->players[player];
  return player == PLAYER_FIRST ? C_("subject", "the first player")
                                : C_("subject", "the second player");
}

static char *name_of(const Position *position) {
  return position->game->rules->write_position(position);
}

static char *tell_replies(Engine *engine, const Position *lost, Monitor *monitor) {
  g_autofree char *answers = losing_tell_answers(engine, lost, name_of, monitor);
  g_autofree char *from = name_of(lost);
  g_autofree char *replies = g_strdup_printf(
      _("Wherever %s moves from %s, %s wins: %s."), reason_subject(lost->game, lost->to_move), from,
      reason_subject(lost->game, player_other(lost->to_move)), answers);
  g_autofree char *list = losing_tell_list(engine, lost, name_of, monitor);
  gint32 moves_left = engine_value(engine, lost, SCOPE_VALUE, monitor).remoteness;
  if (list || (moves_left != REMOTENESS_NONE && moves_left <= 3))
    return g_strjoin(" ", replies, list, NULL);
  return g_strjoin(" ", replies,
                   _("Each answer leaves a losing position again, and so it goes on to the end."),
                   NULL);
}

char *reason_for_move(Engine *engine, const Position *position, Move move, Monitor *monitor) {
  g_autoptr(Position) next = position_after(position, move);
  g_autofree char *from = name_of(position), *to = name_of(next);
  const char *mover = reason_subject(position->game, position->to_move);
  if (position_is_over(next))
    return g_strdup_printf(_("From %s %s moves to %s and wins."), from, mover, to);
  g_autofree char *first =
      g_strdup_printf(_("From %s %s moves to %s, a losing position."), from, mover, to);
  g_autofree char *rest = tell_replies(engine, next, monitor);
  return g_strjoin(" ", first, rest, NULL);
}

char *reason_for_win(Engine *engine, const Position *position, Monitor *monitor) {
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_BEST, monitor);
  int sign = result_sign_for(solution->result, position->to_move);
  if (sign < 0)
    return tell_replies(engine, position, monitor);
  if (sign == 0 || solution->best == MOVE_NONE)
    return NULL;
  return reason_for_move(engine, position, solution->best, monitor);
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

char *reason_law(const Game *game, const MapMethod *map, MapRange range, EngineLimits limits,
                 Monitor *monitor) {
  if (map->grounds(game, &range, 1).kind != GROUNDS_WINDOW)
    return NULL;
  g_autoptr(Pattern) law = pattern_find(game, map, &range, 1, limits, monitor);
  return law && law->is_proved ? g_strdup(law->text) : NULL;
}
