#include "analysis/idea.h"

#include "base/i18n.h"

/* Of more moves than these, one stands for all. */
enum { MOST_ANSWERS = 4 };

/* "11 → 8", or NULL if no winning answer is proved. */
static char *tell_answer(const IdeaCase *instance, const Position *lost, Move move,
                         char *(*name)(const Position *position)) {
  g_autoptr(Position) next = position_after(lost, move);
  g_autofree char *tried = name(next);
  if (result_sign_for(position_outcome(next), lost->to_move) < 0)
    return g_strdup_printf(_("%s loses at once"), tried);
  g_autoptr(Solution) solution =
      engine_solve(instance->engine, next, SCOPE_BEST, instance->monitor);
  if (solution->best == MOVE_NONE || result_sign_for(solution->result, lost->to_move) >= 0)
    return NULL;
  position_play(next, solution->best);
  g_autofree char *answer = name(next);
  return g_strdup_printf("%s\u00a0→\u00a0%s", tried, answer);
}

char *idea_tell_answers(const IdeaCase *instance, char *(*name)(const Position *position)) {
  g_autoptr(Position) lost = position_after(instance->position, instance->move);
  if (instance->sequel_length == 0)
    return NULL;
  gboolean tells_all = position_count_moves(lost) <= MOST_ANSWERS;
  g_autoptr(GArray) moves = tells_all ? position_moves(lost) : NULL;
  g_autoptr(GString) answers = g_string_new(NULL);
  for (guint i = 0; i < (moves ? moves->len : 1); i++) {
    Move move = moves ? g_array_index(moves, Move, i) : instance->sequel[0];
    g_autofree char *answer = tell_answer(instance, lost, move, name);
    if (!answer)
      return NULL;
    g_string_append_printf(answers, "%s%s", i ? "; " : "", answer);
  }
  g_autofree char *from = name(lost);
  /* Translators: a position, and the positions after a move and its answer: "11 → 8; 10 → 8". */
  return g_strdup_printf(tells_all ? _("From %s every move is beaten: %s.")
                                   : _("From %s every move is beaten, for example %s."),
                         from, answers->str);
}
