#include "games/own/engine/rays.h"

#include <string.h>

void rays_clear(Rays *rays) {
  for (guint i = 0; i < rays->count; i++)
    g_free(rays->directions[i].least);
}

static gboolean is_outside(const Box *box, const Linear *numbers, gint64 t) {
  for (guint i = 0; i < box->count; i++) {
    Wide value = numbers[i].at + (Wide)numbers[i].step * t;
    if (value < box->hull.least[i] || value > box->hull.most[i])
      return TRUE;
  }
  return FALSE;
}

guint32 *rays_keep(Rays *rays, const Box *box, const gint64 *steps) {
  for (guint ray = 0; ray < rays->count; ray++)
    if (memcmp(rays->directions[ray].steps, steps, box->count * sizeof *steps) == 0)
      return rays->directions[ray].least;
  gsize bytes = (gsize)box->cells * sizeof(guint32);
  if (rays->count == MOST_RAYS || bytes > rays->memory)
    return NULL;
  rays->memory -= bytes;
  memcpy(rays->directions[rays->count].steps, steps, box->count * sizeof *steps);
  return rays->directions[rays->count++].least = box_new_table(box);
}

guint32 rays_least(Rays *rays, const Box *box, const Linear *numbers, Linear index, gint64 count) {
  int sign = count < SHORTEST_RAY              ? 0
             : is_outside(box, numbers, count) ? 1
                                               : -is_outside(box, numbers, -1);
  if (sign == 0)
    return ray_least((Ray){index.step}, box->codes, index.at, count);
  gint64 steps[RULEBOOK_MOST_NUMBERS] = {0};
  for (guint i = 0; i < box->count; i++)
    steps[i] = sign * numbers[i].step;
  return ray_least((Ray){sign * index.step, rays_keep(rays, box, steps)}, box->codes,
                   linear_at(index, sign > 0 ? 0 : count - 1), count);
}
