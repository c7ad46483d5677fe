/* What the parts of a written board's picture share. Cells are indices into the tiles. */
#pragma once

#include "figures/kit/grid.h"
#include "games/own/board/offers.h"
#include "games/own/board/tile-picture.h"

typedef struct {
  const Board *board;
  Grid grid;
  Tiling tiling;
  const Offers *offers; /* NULL if no move is shown */
  const Offer *preview; /* or NULL */
} SquaresView;

static inline Cell squares_cell(const SquaresView *view, int index) {
  Tiles tiles = view->tiling.tiles;
  return (Cell){index % tiles.width, tiles.height - 1 - index / tiles.width};
}

static inline gboolean squares_show(const SquaresView *view, int index) {
  return grid_shows(&view->grid, squares_cell(view, index));
}

static inline int squares_count(const SquaresView *view) {
  return view->tiling.tiles.width * view->tiling.tiles.height;
}

/* The grounds of the cells that have been clicked, and of those that may be next. */
void squares_light_pick(const SquaresView *view);
/* The values of the moves and their targets, with what they need under the board. It extends the
 * scene's frame. */
void squares_draw_moves(const SquaresView *view);
