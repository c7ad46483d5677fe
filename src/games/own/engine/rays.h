/* The least code along a line of cells that runs to the edge of a box. It is kept for each cell and
 * direction, so that a move of any length, as a queen's, costs one look and not a scan. */
#pragma once

#include "games/own/engine/box.h"

enum { MOST_RAYS = 6 };

/* It starts as zeros but for `memory`. */
typedef struct {
  gsize memory; /* that is left */
  guint count;
  struct {
    gint64 steps[RULEBOOK_MOST_NUMBERS];
    guint32 *least; /* CODE_NONE until it is known */
  } directions[MOST_RAYS];
} Rays;

void rays_clear(Rays *rays);

/* The least code of `count` cells from `index` on, which are those of `numbers`. */
guint32 rays_least(Rays *rays, const Box *box, const Linear *numbers, Linear index, gint64 count);
