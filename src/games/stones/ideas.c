#include "base/i18n.h"
#include "games/stones/entry.h"
#include "games/stones/rules.h"

static const Idea losing_heap = {N_("It leaves a losing heap: whoever moves from it loses."),
                                 N_("That leaves a losing heap: whoever moves from it loses."),
                                 N_("Leave a heap from which every move loses.")};
static const Idea zero_nim_sum = {N_("It makes the nim-sum of the heaps zero."),
                                  N_("That makes the nim-sum of the heaps zero."),
                                  N_("Make the nim-sum of the heaps zero.")};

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
  return settings->takes_any && nim_sum == 0 ? &zero_nim_sum : NULL;
}
