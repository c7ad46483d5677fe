#include "base/i18n.h"
#include "games/stones/entry.h"
#include "games/stones/rules.h"

char *stones_name_heaps(const Position *position) {
  int count = stones_settings(position->game)->heap_count;
  GString *text = g_string_new(count > 1 ? "(" : "");
  for (int heap = 0; heap < count; heap++)
    g_string_append_printf(text, "%s%d", heap ? ",\u00a0" : "", stones_heaps(position)[heap]);
  return g_string_free(g_string_append(text, count > 1 ? ")" : ""), FALSE);
}

static char *tell_answers(const IdeaCase *instance) {
  return idea_tell_answers(instance, stones_name_heaps);
}

static const Idea losing_heap = {N_("It leaves a losing heap: whoever moves from it loses."),
                                 N_("That leaves a losing heap: whoever moves from it loses."),
                                 N_("Leave a heap from which every move loses."), tell_answers,
                                 TRUE};
static const Idea losing_heaps = {N_("It leaves a losing position: whoever moves from it loses."),
                                  N_("That leaves a losing position: whoever moves from it loses."),
                                  NULL, tell_answers, TRUE};
static const Idea zero_nim_sum = {N_("It makes the nim-sum of the heaps zero."),
                                  N_("That makes the nim-sum of the heaps zero."),
                                  N_("Make the nim-sum of the heaps zero."), tell_answers, TRUE};

const Idea *stones_idea(const Position *position, Move move, Result after) {
  const StonesSettings *settings = stones_settings(position->game);
  g_autoptr(Position) next = position_after(position, move);
  if (result_sign_for(after, position->to_move) <= 0 || position_is_over(next))
    return NULL;
  guint nim_sum = 0, heaps_left = 0;
  for (int heap = 0; heap < settings->heap_count; heap++) {
    nim_sum ^= (guint)stones_heaps(next)[heap];
    heaps_left += stones_heaps(next)[heap] > 0 ? 1 : 0;
  }
  if (heaps_left == 1)
    return &losing_heap;
  return settings->takes_any && nim_sum == 0 ? &zero_nim_sum : &losing_heaps;
}
