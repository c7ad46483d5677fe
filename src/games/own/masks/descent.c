#include "games/own/masks/descent.h"

#include <string.h>

/* No cell of a stamp is further from its first, in steps along rows and columns. */
enum { REACH = 2 * (BOARD_MOST_SIDE + 2) };

/* The tiles of one kind are counted on each line across a direction, and the counts are compared as
 * words are, from the furthest line back. Without a direction the board is one line. */
typedef struct {
  char tile;
  int sign, right, down;
} Gauge;

static int most_gain(Gauge gauge, const StampCell *cell) {
  if (cell->after == TILE_ANY)
    return 0;
  gboolean comes = cell->after == gauge.tile;
  /* What "?" stands for may be the same tile, another, or off the board. */
  if (cell->before == TILE_ANY)
    return comes == (gauge.sign > 0);
  return gauge.sign * (comes - (cell->before == gauge.tile));
}

/* Below 0 if the stamp always lowers the gauge, and above if it may raise it. */
static int most_change(Gauge gauge, const Stamp *stamp) {
  int gains[2 * REACH + 1] = {0}, line = 0;
  for (const StampCell *cell = stamp->cells; cell < stamp->cells + stamp->count; cell++) {
    int at = REACH + cell->right * gauge.right + cell->down * gauge.down;
    gains[at] += most_gain(gauge, cell);
    line = MAX(line, at);
  }
  while (line > 0 && gains[line] == 0)
    line--;
  return gains[line];
}

/* If no stamp raises the gauge, those that lower it can be played only so often. */
static gboolean drop_lowering(Gauge gauge, GPtrArray *const *stamps) {
  guint before = stamps[0]->len + stamps[1]->len;
  for (guint player = 0; player < 2; player++)
    for (guint i = 0; i < stamps[player]->len; i++)
      if (most_change(gauge, stamps[player]->pdata[i]) > 0)
        return FALSE;
  for (guint player = 0; player < 2; player++)
    for (guint i = stamps[player]->len; i-- > 0;)
      if (most_change(gauge, stamps[player]->pdata[i]) < 0)
        g_ptr_array_remove_index_fast(stamps[player], i);
  return stamps[0]->len + stamps[1]->len < before;
}

static void add_tiles(GString *tiles, const Stamp *stamp) {
  for (guint i = 0; i < 2 * stamp->count; i++) {
    char tile = (char)(i % 2 ? stamp->cells[i / 2].after : stamp->cells[i / 2].before);
    if (tile != TILE_ANY && !strchr(tiles->str, tile))
      g_string_append_c(tiles, tile);
  }
}

gboolean pictures_must_end(const Rulebook *book) {
  g_autoptr(GPtrArray) first = g_ptr_array_new(), second = g_ptr_array_new();
  GPtrArray *const stamps[] = {first, second};
  g_autoptr(GString) tiles = g_string_new(NULL);
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++) {
    if (!line->pattern.stamps)
      return FALSE;
    add_tiles(tiles, line->pattern.stamps);
    for (guint player = 0; player < 2; player++)
      for (guint i = 0; line->is_for[player] && i < line->pattern.stamp_count; i++)
        g_ptr_array_add(stamps[player], (gpointer)&line->pattern.stamps[i]);
  }
  /* The turns alternate, so it is enough that one player runs out of moves. */
  for (gboolean has_dropped = TRUE; has_dropped && first->len && second->len;) {
    has_dropped = FALSE;
    for (const char *tile = tiles->str; *tile; tile++)
      for (int way = 0; way < 18; way++)
        has_dropped |=
            drop_lowering((Gauge){*tile, way < 9 ? 1 : -1, way % 3 - 1, way / 3 % 3 - 1}, stamps);
  }
  return first->len == 0 || second->len == 0;
}
