/* The moves of one loop from a whole stretch of a row. Where the effects are straight both in the
 * loop's name and along the row, the first and the last move of each cell tell all the others: they
 * lie evenly between, so they have values, are legal and are in the box if those two are. */
#pragma once

#include "games/own/engine/rays.h"

/* From the `t`th cell there are `count` moves, along the ray from the cell `first`. */
typedef struct {
  Linear first, count;
  Ray ray;
} Fan;

/* Whether a line with loops is of that kind, in rows along the number `along`. */
gboolean fan_suits(const Rulebook *book, const MoveLine *line, guint along);

/* For the numbers and the span that the mover has. FALSE if some move of each cell is not legal or
 * leaves the box; the span ends where that changes. */
gboolean fan_spread(Fan *fan, const MoveLine *line, Mover *mover, const Box *box, Rays *rays);
