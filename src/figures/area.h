/* Rectangles of cells, for boards that are panned, zoomed and cropped. */
#pragma once

#include "figures/board.h"

static inline gboolean area_holds(Area outer, Area inner) {
  return inner.column >= outer.column && inner.row >= outer.row &&
         inner.column + inner.columns <= outer.column + outer.columns &&
         inner.row + inner.rows <= outer.row + outer.rows;
}

static inline int area_span(Area area) {
  return MAX(area.columns, area.rows);
}

Area area_union(Area a, Area b);
/* With `by` more cells on every side. */
Area area_grow(Area area, int by);
/* Another size about the same middle. */
Area area_resize(Area area, int columns, int rows);
/* Moves the area as little as brings `wanted` into it. */
Area area_reach(Area area, Area wanted);
/* Moves the area onto the game's board, and cuts off what does not fit there. */
Area area_on_board(Area area, const Game *game);

/* A letter, or beyond the alphabet a number. */
char *area_column_name(int column);
