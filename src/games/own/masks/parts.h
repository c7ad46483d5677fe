/* What can still happen in a position, its independent parts, and the keys that stand for them. */
#pragma once

#include "games/own/masks/layout.h"

typedef struct {
  /* For each shape, the anchors at which it may ever fit, and maybe more. */
  Bits fits[MOST_SHAPES];
  Bits live; /* the cells that those layings need; no others matter any more */
} Future;

void future_find(const Layout *layout, const Masks *masks, Future *future);

/* For rules without endings: cuts the live cells into sets that no laying joins, and returns how
 * many. `parts` needs room for MOST_CELLS. */
guint future_split(const Layout *layout, const Future *future, Bits *parts);

/* Fills `key` with a position that plays as the cells of `area` do, which must be whole parts. Its
 * twins get the same one. Returns whether it is a twin of itself. */
gboolean part_key(const Layout *layout, const Masks *masks, Bits area, Masks *key);

/* For the same moves on both sides and no endings: whether each move in `area` can always be
 * answered by its image. */
gboolean part_is_answered(const Layout *layout, const Masks *masks, const Future *future,
                          Bits area);
