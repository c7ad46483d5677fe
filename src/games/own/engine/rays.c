#include "games/own/engine/rays.h"

enum { SHORTEST_RAY = 12 };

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

static guint32 *find_direction(Rays *rays, const Box *box, const Linear *numbers, int sign) {
  for (guint ray = 0; ray < rays->count; ray++) {
    guint same = 0;
    while (same < box->count && rays->directions[ray].steps[same] == sign * numbers[same].step)
      same++;
    if (same == box->count)
      return rays->directions[ray].least;
  }
  gsize bytes = (gsize)box->cells * sizeof(guint32);
  if (rays->count == MOST_RAYS || bytes > rays->memory)
    return NULL;
  rays->memory -= bytes;
  for (guint i = 0; i < box->count; i++)
    rays->directions[rays->count].steps[i] = sign * numbers[i].step;
  return rays->directions[rays->count++].least = g_malloc0(bytes);
}

guint32 rays_least(Rays *rays, const Box *box, const Linear *numbers, Linear index, gint64 count) {
  guint32 *kept = NULL, least = G_MAXUINT32;
  if (count >= SHORTEST_RAY && is_outside(box, numbers, count)) {
    kept = find_direction(rays, box, numbers, 1);
  } else if (count >= SHORTEST_RAY && is_outside(box, numbers, -1)) {
    kept = find_direction(rays, box, numbers, -1);
    index = (Linear){linear_at(index, count - 1), -index.step};
  }
  gint64 unseen = kept ? 0 : count;
  while (unseen < count && kept[index.at + index.step * unseen] == CODE_NONE)
    unseen++;
  if (unseen < count)
    least = kept[index.at + index.step * unseen];
  while (unseen-- > 0) {
    gint64 cell = index.at + index.step * unseen;
    least = MIN(least, box->codes[cell]);
    if (kept)
      kept[cell] = least;
  }
  return least;
}
