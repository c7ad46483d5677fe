/* The least code along a line of cells that runs to the edge of a box. It is kept for each cell and
 * direction, so that a move of any length, as a queen's, costs one look and not a scan. */
#pragma once

#include "games/own/engine/box.h"

enum { MOST_RAYS = 6, SHORTEST_RAY = 12 };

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

/* The table for a direction, with a step for each number; NULL if there is no room for it. */
guint32 *rays_keep(Rays *rays, const Box *box, const gint64 *steps);

typedef struct {
  gint64 step;   /* between cells */
  guint32 *kept; /* NULL unless the cells run to the edge */
} Ray;

static inline guint32 ray_least(Ray ray, const guint32 *codes, gint64 first, gint64 count) {
  gint64 unseen = ray.kept ? 0 : count;
  while (unseen < count && ray.kept[first + ray.step * unseen] == CODE_NONE)
    unseen++;
  guint32 least = unseen < count ? ray.kept[first + ray.step * unseen] : G_MAXUINT32;
  while (unseen-- > 0) {
    gint64 cell = first + ray.step * unseen;
    least = MIN(least, codes[cell]);
    if (ray.kept)
      ray.kept[cell] = least;
  }
  return least;
}

/* The least code of `count` cells from `index` on, which are those of `numbers`. */
guint32 rays_least(Rays *rays, const Box *box, const Linear *numbers, Linear index, gint64 count);
