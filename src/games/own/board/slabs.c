#include "games/own/board/slabs.h"

#include <string.h>

#include "games/own/notation/stamps.h"

/* Cutting is a hard problem, and only the look depends on it. */
enum { MOST_TRIES = 4000 };

static gboolean lays(const StampCell *cell, char letter) {
  return cell->after == letter && (cell->before == TILE_EMPTY || cell->before == TILE_ANY);
}

static gboolean lays_slab(const Stamp *stamp, char letter) {
  const StampCell *end = stamp->cells + stamp->count;
  for (const StampCell *a = stamp->cells; a < end; a++)
    for (const StampCell *b = a + 1; lays(a, letter) && b < end; b++)
      if (lays(b, letter) && ABS(a->right - b->right) + ABS(a->down - b->down) == 1)
        return TRUE;
  return FALSE;
}

gboolean slabs_are_made_of(const Rulebook *book, char letter) {
  gboolean is_laid = FALSE;
  for (guint i = 0; i < book->move_count; i++) {
    const Stamp *stamp = book->moves[i].pattern.stamps;
    guint from = 0, to = 0;
    if (stamp && cells_find_journey(stamp->cells, stamp->count, &from, &to) &&
        stamp->cells[to].after == letter)
      return FALSE;
    is_laid = is_laid || (stamp && lays_slab(stamp, letter));
  }
  return is_laid;
}

typedef struct {
  Tiles tiles;
  char letter;
  GPtrArray *shapes; /* Stamp */
  GArray *patch;     /* int: connected cells of the letter, in reading order */
  guint *slabs;
  guint count, tries;
} Cutting;

/* Numbers the cells of a shape that begins at `first`, if they all have the number `was`. */
static gboolean renumber(Cutting *cutting, const Stamp *shape, int first, guint was, guint number) {
  const StampCell *end = shape->cells + shape->count, *head = shape->cells;
  Tiles tiles = cutting->tiles;
  while (!lays(head, cutting->letter))
    head++;
  for (int is_sure = FALSE; is_sure <= TRUE; is_sure++)
    for (const StampCell *cell = head; cell < end; cell++) {
      int right = first % tiles.width + cell->right - head->right;
      int down = first / tiles.width + cell->down - head->down;
      if (!lays(cell, cutting->letter))
        continue;
      if (is_sure)
        cutting->slabs[down * tiles.width + right] = number;
      else if (tile_at(tiles, right, down) != cutting->letter ||
               cutting->slabs[down * tiles.width + right] != was)
        return FALSE;
    }
  return TRUE;
}

/* With `may_skip` it never goes back, and so never fails. */
static gboolean cut(Cutting *cutting, guint from, gboolean may_skip) {
  const GArray *patch = cutting->patch;
  while (from < patch->len && cutting->slabs[g_array_index(patch, int, from)])
    from++;
  if (from == patch->len)
    return TRUE;
  int first = g_array_index(patch, int, from);
  guint number = ++cutting->count;
  for (guint i = 0; i < cutting->shapes->len && (may_skip || cutting->tries++ < MOST_TRIES); i++) {
    if (!renumber(cutting, cutting->shapes->pdata[i], first, 0, number))
      continue;
    if (cut(cutting, from + 1, may_skip))
      return TRUE;
    renumber(cutting, cutting->shapes->pdata[i], first, number, 0);
  }
  if (may_skip)
    cutting->slabs[first] = number;
  else
    cutting->count--;
  return may_skip && cut(cutting, from + 1, TRUE);
}

static void flood(const Cutting *cutting, int right, int down, gboolean *is_in) {
  if (tile_at(cutting->tiles, right, down) != cutting->letter ||
      is_in[down * cutting->tiles.width + right])
    return;
  is_in[down * cutting->tiles.width + right] = TRUE;
  for (int step = -1; step <= 1; step += 2) {
    flood(cutting, right + step, down, is_in);
    flood(cutting, right, down + step, is_in);
  }
}

static void cut_patches(Cutting *cutting) {
  int width = cutting->tiles.width, size = width * cutting->tiles.height;
  for (int first = 0; first < size; first++) {
    if (cutting->tiles.cells[first] != cutting->letter || cutting->slabs[first])
      continue;
    gboolean is_in[MOST_TILES] = {0};
    flood(cutting, first % width, first / width, is_in);
    g_array_set_size(cutting->patch, 0);
    for (int i = first; i < size; i++)
      if (is_in[i])
        g_array_append_val(cutting->patch, i);
    cutting->tries = 0;
    if (!cut(cutting, 0, FALSE))
      cut(cutting, 0, TRUE);
  }
}

guint slabs_guess(const Rulebook *book, Tiles tiles, guint *slabs) {
  gsize size = (gsize)tiles.width * (gsize)tiles.height;
  g_autoptr(GPtrArray) shapes = g_ptr_array_new();
  g_autoptr(GArray) patch = g_array_new(FALSE, FALSE, sizeof(int));
  Cutting cutting = {tiles, 'a', shapes, patch, memset(slabs, 0, size * sizeof *slabs)};
  for (; cutting.letter <= 'z'; cutting.letter++) {
    if (!memchr(tiles.cells, cutting.letter, size) || !slabs_are_made_of(book, cutting.letter))
      continue;
    g_ptr_array_set_size(shapes, 0);
    for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
      for (guint i = 0; i < line->pattern.stamp_count; i++)
        if (lays_slab(&line->pattern.stamps[i], cutting.letter))
          g_ptr_array_add(shapes, (gpointer)&line->pattern.stamps[i]);
    cut_patches(&cutting);
  }
  return cutting.count;
}
