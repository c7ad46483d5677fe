/* The Determinant board: the table or matrix with its products, and the tray of numbers. */
#pragma once

#include "figures/kit/grid.h"

extern const BoardFigure determinant_figure;

/* The figure's overview: a grid of margins, a row for each number and a column for each cell. */
void determinant_draw_overview(Scene *scene, const Board *board, double width);

/* The products and sums of `position`, below the grid and in `room` at its right. Returns the
 * height that they need below it on screen. */
double determinant_draw_products(const Grid *grid, const Position *position, double room);
/* The room that they need in print. */
double determinant_products_room(const Board *board);
