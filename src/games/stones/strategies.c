#include "base/i18n.h"
#include "games/stones/entry.h"
#include "games/stones/rules.h"

static gboolean takes_one_to_k(const Game *game) {
  const StonesSettings *settings = stones_settings(game);
  return settings->heap_count == 1 && !settings->takes_any &&
         settings->takes[settings->take_count - 1] == settings->take_count;
}

static gboolean is_like_nim(const Game *game) {
  return stones_settings(game)->heap_count > 1 || stones_settings(game)->takes_any;
}

/* Both rules take the last stone when they can. */
static gboolean last_wins(const Game *game) {
  return !stones_settings(game)->last_loses;
}

/* Where the takes are limited, the sizes of the heaps are not their values. */
static gboolean is_nim(const Game *game) {
  const StonesSettings *settings = stones_settings(game);
  return last_wins(game) &&
         stones_count_takes(settings, settings->largest_heap) == settings->largest_heap;
}

static void advise_multiples(const Position *position, GArray *moves) {
  int take = stones_heaps(position)[0] % (stones_settings(position->game)->take_count + 1);
  Move move = stones_move(0, take);
  if (take > 0)
    g_array_append_val(moves, move);
}

static void advise_nim_sum(const Position *position, GArray *moves) {
  const int *heaps = stones_heaps(position);
  int count = stones_settings(position->game)->heap_count, sum = 0;
  for (int heap = 0; heap < count; heap++)
    sum ^= heaps[heap];
  for (int heap = 0; heap < count; heap++) {
    int take = heaps[heap] - (heaps[heap] ^ sum);
    Move move = stones_move(heap, MAX(take, 0));
    if (take > 0 && position_check_move(position, move, NULL))
      g_array_append_val(moves, move);
  }
}

const RuleOfThumb stones_strategies[] = {
    {"multiples", N_("Multiples"),
     N_("Where up to k stones may be taken, leave a multiple of k + 1."), takes_one_to_k,
     advise_multiples, .suits = last_wins},
    {"nim-sum", N_("Nim-sum"),
     N_("Write the heaps in binary, and leave an even number of ones in every place."), is_like_nim,
     advise_nim_sum, .suits = is_nim},
    {NULL},
};
