#include "analysis/problems/losing.h"

#include "base/i18n.h"

enum { MOST_NAMED = 24, MOST_ANSWERED = 12, MOST_REPLIES = 200 };

/* Where the winner's answer to a reply leads; NULL if none is proved. */
static Position *answer_to(Engine *engine, const Position *reply, Monitor *monitor) {
  g_autoptr(Solution) solution = engine_solve(engine, reply, SCOPE_BEST, monitor);
  return solution->best != MOVE_NONE && result_sign_for(solution->result, reply->to_move) > 0
             ? position_after(reply, solution->best)
             : NULL;
}

GPtrArray *losing_list(Engine *engine, const Position *lost, guint most, Monitor *monitor) {
  g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func((GDestroyNotify)position_free);
  g_ptr_array_add(list, position_copy(lost));
  for (guint i = 0; i < list->len; i++) {
    const Position *from = g_ptr_array_index(list, i);
    if (position_is_over(from))
      continue;
    if (position_count_moves(from) > MOST_REPLIES)
      return NULL;
    g_autoptr(GArray) replies = position_moves(from);
    for (guint k = 0; k < replies->len; k++) {
      g_autoptr(Position) reply = position_after(from, g_array_index(replies, Move, k));
      if (position_is_over(reply))
        continue;
      g_autoptr(Position) next = answer_to(engine, reply, monitor);
      if (next && g_ptr_array_find_with_equal_func(list, next, position_equal, NULL))
        continue;
      if (!next || list->len == most)
        return NULL;
      g_ptr_array_add(list, g_steal_pointer(&next));
    }
  }
  return g_steal_pointer(&list);
}

char *losing_tell_list(Engine *engine, const Position *lost, PositionNamer name, Monitor *monitor) {
  g_autoptr(GPtrArray) list = losing_list(engine, lost, 4 * MOST_NAMED, monitor);
  g_autoptr(GString) names = g_string_new(NULL);
  guint count = 0;
  for (guint i = 0; list && i < list->len; i++) {
    if (position_is_over(list->pdata[i]))
      continue;
    g_autofree char *each = name(list->pdata[i]);
    g_string_append_printf(names, "%s%s", count++ ? ", " : "", each);
  }
  if (count < 2 || count > MOST_NAMED)
    return NULL;
  return g_strdup_printf(_("The losing positions that matter are %s. Whatever the opponent does in "
                           "one of them, the winner moves to another, or the game is won."),
                         names->str);
}

static char *tell_answer(Engine *engine, const Position *reply, PositionNamer name,
                         Monitor *monitor) {
  g_autofree char *from = name(reply);
  if (position_is_over(reply))
    return g_strdup_printf(_("%s loses at once"), from);
  g_autoptr(Position) next = answer_to(engine, reply, monitor);
  g_autofree char *to = next ? name(next) : g_strdup("?");
  g_autofree char *step = g_strdup_printf("%s\u00a0→\u00a0%s", from, to);
  /* Translators: a reply and the winner's answer, as in "3 → 0", which ends the game. */
  return next && position_is_over(next) ? g_strdup_printf(_("%s, the end"), step)
                                        : g_steal_pointer(&step);
}

char *losing_tell_answers(Engine *engine, const Position *lost, PositionNamer name,
                          Monitor *monitor) {
  g_autoptr(GArray) replies = position_moves(lost);
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < MIN(replies->len, MOST_ANSWERED); i++) {
    g_autoptr(Position) reply = position_after(lost, g_array_index(replies, Move, i));
    g_autofree char *answer = tell_answer(engine, reply, name, monitor);
    g_string_append_printf(list, "%s%s", i ? "; " : "", answer);
  }
  if (replies->len > MOST_ANSWERED) {
    guint rest = replies->len - MOST_ANSWERED;
    g_string_append(list, "; ");
    g_string_append_printf(list, ngettext("and %u more move", "and %u more moves", rest), rest);
  }
  return g_string_free(list, FALSE);
}
