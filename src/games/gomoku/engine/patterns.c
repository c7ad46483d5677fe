#include "games/gomoku/engine/patterns.h"

#include <string.h>

/* Half a view has a bit for each own stone, the nearest lowest, under a bit for the obstacle. */
static guint8 half_view(guint own, guint closed, int sight) {
  guint obstacle = 1U << __builtin_ctz(closed | 1U << sight);
  return (guint8)(obstacle | (own & (obstacle - 1)));
}

static guint mirror(guint bits) {
  guint mirrored = 0;
  for (int i = 0; i < SIGHT; i++)
    mirrored |= (bits >> i & 1) << (SIGHT - 1 - i);
  return mirrored;
}

static guint free_cells(guint half) {
  return (1U << (g_bit_storage(half) - 1)) - 1;
}

/* Returns whether some live window is full. */
static gboolean find_gaps(Patterns *patterns, guint before, guint after, gboolean is_exact) {
  guint usable = mirror(free_cells(before)) | 1U << SIGHT | free_cells(after) << (SIGHT + 1);
  guint own = (mirror(before) | 1U << SIGHT | after << (SIGHT + 1)) & usable;
  for (int start = SIGHT - REACH; start <= SIGHT; start++) {
    guint window = ((1U << WINDOW) - 1) << start;
    guint ends = 1U << (start - 1) | 1U << (start + WINDOW);
    if ((window & ~usable) || (is_exact && (own & ends)))
      continue;
    int stones = __builtin_popcount(own & window);
    if (stones == WINDOW)
      return TRUE;
    for (int n = 0; n < stones; n++)
      patterns->gaps[n][before * SIDES + after] |= (window & ~own) >> (SIGHT - REACH);
  }
  return FALSE;
}

/* Rests on the shapes of the views with one more stone. */
static guint8 shape_short_of_five(const Patterns *patterns, guint view) {
  guint fives = patterns->gaps[REACH - 1][view];
  if (fives)
    return fives & (fives - 1) ? SHAPE_OPEN_FOUR : SHAPE_FOUR;
  guint next = 0, open_fours = 0;
  for (guint gaps = patterns->gaps[0][view]; gaps; gaps &= gaps - 1) {
    int offset = __builtin_ctz(gaps) - REACH;
    guint stone = offset < 0 ? (guint)SIDES << (-offset - 1) : 1U << (offset - 1);
    next |= patterns->shape[view | stone];
    open_fours += patterns->shape[view | stone] == SHAPE_OPEN_FOUR;
  }
  if (open_fours)
    return open_fours > 1 ? SHAPE_WIDE_THREE : SHAPE_OPEN_THREE;
  if (next & SHAPE_FOUR)
    return SHAPE_THREE;
  if (next & SHAPES_OPEN_THREE)
    return SHAPE_OPEN_TWO;
  return next & SHAPE_THREE ? SHAPE_TWO : 0;
}

void patterns_fill(Patterns *patterns, gboolean is_exact) {
  memset(patterns, 0, sizeof *patterns);
  int sight = is_exact ? SIGHT : REACH;
  for (guint i = 0; i < G_N_ELEMENTS(patterns->after); i++) {
    guint own = i & ((1 << SIGHT) - 1), closed = i >> SIGHT;
    patterns->before[i] = half_view(mirror(own), mirror(closed), sight);
    patterns->after[i] = half_view(own, closed, sight);
  }
  guint last = (2U << sight) - 1;
  for (guint before = last; before > 0; before--)
    for (guint after = last; after > 0; after--) {
      guint view = before * SIDES + after;
      patterns->shape[view] = find_gaps(patterns, before, after, is_exact)
                                  ? SHAPE_FIVE
                                  : shape_short_of_five(patterns, view);
    }
}
