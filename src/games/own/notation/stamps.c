#include "games/own/notation/stamps.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STAMPS = 8 };

/* Where a step to the right goes, and where a step down. */
typedef struct {
  int right[2], down[2];
} Turn;

static const Turn turns[MOST_STAMPS] = {
    {{1, 0}, {0, 1}}, {{-1, 0}, {0, 1}}, {{1, 0}, {0, -1}}, {{-1, 0}, {0, -1}},
    {{0, 1}, {1, 0}}, {{0, -1}, {1, 0}}, {{0, 1}, {-1, 0}}, {{0, -1}, {-1, 0}},
};
static const Turn directions[MOST_STAMPS] = {
    {{1, 0}}, {{-1, 0}}, {{0, 1}}, {{0, -1}}, {{1, 1}}, {{-1, -1}}, {{1, -1}}, {{-1, 1}},
};

static gboolean may_change(const StampCell *cell) {
  return cell->after != TILE_ANY;
}

static gboolean is_on_board(const StampCell *cell) {
  return cell->before != TILE_ANY && cell->before != TILE_HOLE;
}

gboolean cells_find_journey(const StampCell *cells, guint count, guint *from, guint *to) {
  int longest = 0;
  for (guint end = 0; end < count; end++)
    for (guint start = 0; g_ascii_islower(cells[end].after) && start < count; start++) {
      int length =
          ABS(cells[end].right - cells[start].right) + ABS(cells[end].down - cells[start].down);
      if (may_change(&cells[start]) && cells[start].before == cells[end].after &&
          length > longest) {
        longest = length;
        *from = start;
        *to = end;
      }
    }
  return longest > 0;
}

static int compare_cells(const void *first, const void *second) {
  const StampCell *a = first, *b = second;
  if (may_change(a) != may_change(b))
    return may_change(b) - may_change(a);
  if (a->down != b->down || a->right != b->right)
    return a->down != b->down ? a->down - b->down : a->right - b->right;
  return a->before != b->before ? a->before - b->before : a->after - b->after;
}

static int compare_stamps(const void *first, const void *second) {
  const Stamp *a = first, *b = second;
  int order = 0;
  for (guint i = 0; !order && i < a->count; i++)
    order = compare_cells(&a->cells[i], &b->cells[i]);
  return order;
}

static void bring_forward(StampCell *cells, guint index) {
  StampCell chosen = cells[index];
  memmove(cells + 1, cells, index * sizeof *cells);
  cells[0] = chosen;
}

static Stamp turn_picture(const Pattern *pattern, Turn turn, GPtrArray *blocks) {
  guint width = pattern->before.width, size = width * pattern->before.height, count = 0;
  StampCell *cells = g_new(StampCell, size);
  g_ptr_array_add(blocks, cells);
  for (guint i = 0; i < size; i++) {
    int x = (int)(i % width), y = (int)(i / width);
    char before = pattern->before.cells[i], after = pattern->after.cells[i];
    if (after == before || before == TILE_HOLE)
      after = TILE_ANY;
    if (before != TILE_ANY || after != TILE_ANY || (count == 0 && i + 1 == size))
      cells[count++] = (StampCell){x * turn.right[0] + y * turn.down[0],
                                   x * turn.right[1] + y * turn.down[1], before, after};
  }
  qsort(cells, count, sizeof *cells, compare_cells);
  guint from = 0, to = 0;
  if (cells_find_journey(cells, count, &from, &to)) {
    bring_forward(cells, to);
    bring_forward(cells, from < to ? from + 1 : from);
  }
  for (guint i = count; i-- > 0;) {
    cells[i].right -= cells[0].right;
    cells[i].down -= cells[0].down;
  }
  return (Stamp){cells, count};
}

void pattern_make_stamps(Pattern *pattern, GPtrArray *blocks) {
  guint count = pattern->manner == MANNER_PLAIN      ? 1
                : pattern->manner == MANNER_MIRRORED ? 2
                                                     : MOST_STAMPS;
  Stamp *stamps = g_new(Stamp, count);
  g_ptr_array_add(blocks, stamps);
  for (guint i = 0; i < count; i++)
    stamps[i] =
        turn_picture(pattern, (pattern->manner == MANNER_LINED ? directions : turns)[i], blocks);
  qsort(stamps, count, sizeof *stamps, compare_stamps);
  pattern->stamps = stamps;
  for (guint i = 0; i < count; i++) {
    if (i == 0 || compare_stamps(&stamps[i], &stamps[pattern->stamp_count - 1]) != 0)
      stamps[pattern->stamp_count++] = stamps[i];
    if (!is_on_board(stamps[i].cells))
      pattern->margin = (int)MAX(pattern->before.width, pattern->before.height);
  }
}

gboolean stamp_has_room(const Stamp *stamp, gint64 width, gint64 height) {
  const StampCell *end = stamp->cells + stamp->count;
  for (const StampCell *a = stamp->cells; a < end; a++)
    for (const StampCell *b = a; is_on_board(a) && b < end; b++)
      if (is_on_board(b) && (ABS(a->right - b->right) >= width || ABS(a->down - b->down) >= height))
        return FALSE;
  return TRUE;
}
