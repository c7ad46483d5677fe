#include "games/determinant/engine/completions.h"

#include <string.h>

gsize completions_size(const DeterminantSettings *settings) {
  gsize n = (gsize)settings->cells, sets_of_four = n * (n - 1) * (n - 2) * (n - 3) / 24;
  return sizeof(Completions) + (1 + sets_of_four) * sizeof(Products);
}

static gboolean is_even_permutation(const guint8 *order) {
  guint seen = 0, inversions = 0;
  for (int i = 0; i < 4; i++) {
    inversions += __builtin_popcount(seen >> order[i]);
    seen |= 1U << order[i];
  }
  return seen == 15 && inversions % 2 == 0;
}

static void list_orders(Completions *completions) {
  int found = 0, trio_sizes[TRIOS] = {0};
  for (int code = 0; code < 256; code++) {
    guint8 even[4] = {code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6};
    if (!is_even_permutation(even))
      continue;
    guint8 odd[4] = {even[0], even[1], even[3], even[2]};
    int at = found / GROUP_HALF * GROUP_SIZE + found % GROUP_HALF;
    memcpy(completions->orders[at], even, sizeof even);
    memcpy(completions->orders[at + GROUP_HALF], odd, sizeof odd);
    for (int cell = 0; cell < 4; cell++) {
      int move = cell * 4 + even[cell];
      completions->trios[move][trio_sizes[move]++] = at;
    }
    found++;
  }
}

/* The trios that do not hold the even completion of five cells at this lane and bit. */
static WholeTrios trios_without(const Completions *completions, int lane, int bit) {
  int first = bit / COMPLETION_GROUPS, order[5] = {first};
  /* An odd slot in the first cell needs an odd rest to make the whole even. */
  const guint8 *rest =
      completions->orders[bit % COMPLETION_GROUPS * GROUP_SIZE + first % 2 * GROUP_HALF + lane];
  for (int cell = 1; cell < 5; cell++)
    order[cell] = rest[cell - 1] + (rest[cell - 1] >= first);
  WholeTrios whole;
  memset(&whole, 0xFF, sizeof whole);
  for (int move = 0; move < 5; move++)
    for (int reply = 0; reply < 5; reply++) {
      if (reply == move)
        continue;
      int cell = reply - (reply > move), number = order[reply] - (order[reply] > order[move]);
      whole.moves[cell * 4 + number] &= ~(1U << (move * SLOT_STRIDE + order[move]));
    }
  return whole;
}

static void tabulate_whole_trios(Completions *completions, int lane) {
  for (int byte = 0; byte < 2; byte++)
    memset(&completions->whole[lane][byte][0], 0xFF, sizeof(WholeTrios));
  for (int bit = 0; bit < 5 * COMPLETION_GROUPS; bit++) {
    WholeTrios *table = completions->whole[lane][bit / 8];
    WholeTrios left = trios_without(completions, lane, bit);
    for (int top = 1 << bit % 8, lower = 0; lower < top; lower++)
      for (int reply = 0; reply < TRIOS; reply++)
        table[top | lower].moves[reply] = table[lower].moves[reply] & left.moves[reply];
  }
}

Completions *completions_new(const DeterminantSettings *settings) {
  Completions *completions = g_aligned_alloc(1, completions_size(settings), _Alignof(Completions));
  memset(completions->place_of_set, 0, sizeof(guint16) << settings->cells);
  completions->sets = 0;
  list_orders(completions);
  for (int lane = 0; lane < GROUP_HALF; lane++)
    tabulate_whole_trios(completions, lane);
  return completions;
}

void completions_free(Completions *completions) {
  g_aligned_free(completions);
}

static void add_products(Completions *completions, const int *numbers, guint set) {
  completions->place_of_set[set] = ++completions->sets;
  Products *products = &completions->products[completions->sets];
  gint32 values[4] = {0}, count = 0;
  FOR_EACH_BIT (number, set)
    values[count++] = numbers[number];
  for (int at = 0; at < COMPLETIONS_OF_FOUR; at++)
    products->of_cells[0][at] = 1;
  for (int cell = 0; cell < 4; cell++) {
    gint32 written[COMPLETIONS_OF_FOUR];
    for (int at = 0; at < COMPLETIONS_OF_FOUR; at++)
      written[at] = values[completions->orders[at][cell]];
    for (int lower = 0; lower < 1 << cell; lower++)
      for (int at = 0; at < COMPLETIONS_OF_FOUR; at++)
        products->of_cells[1 << cell | lower][at] = products->of_cells[lower][at] * written[at];
  }
}

void completions_prepare(Completions *completions, const Node *node) {
  for (guint set = node->unused; set; set = (set - 1) & node->unused)
    if (__builtin_popcount(set) == 4 && !completions->place_of_set[set])
      add_products(completions, node->settings->numbers, set);
}

gint32 completions_score_of_four(const Completions *completions, const Node *node) {
  const Products *products = completions_products(completions, node->unused);
  guint64 slots = completions_slots_by_line(node->empty, 4);
  gint32 scores[COMPLETIONS_OF_FOUR] = {0}, best = -SCORE_INFINITE;
  for (int line = 0; line < GRID_LINES; line++)
    for (int at = 0; at < COMPLETIONS_OF_FOUR; at++)
      scores[at] += node->weights[line] * products->of_cells[slots >> 8 * line & 15][at];
  for (int move = 0; move < TRIOS; move++)
    for (int odd = 0; odd <= GROUP_HALF; odd += GROUP_HALF) {
      const guint8 *trio = completions->trios[move];
      gint32 worst = MIN(scores[trio[0] + odd], scores[trio[1] + odd]);
      worst = MIN(worst, scores[trio[2] + odd]);
      best = MAX(best, worst);
    }
  return best;
}
