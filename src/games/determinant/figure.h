/* The Determinant board: the table or matrix with its products, and the tray of numbers. */
#pragma once

#include "figures/kit/grid.h"

extern const BoardFigure determinant_figure;

/* The figure's overview: a grid of margins, a row for each number and a column for each cell. */
void determinant_draw_overview(Scene *scene, const Board *board, double width);

/* The products and sums of `position`, beside and below a square of cells. Returns the height that
 * they need below it. */
double determinant_draw_products(Scene *scene, const Position *position, Rect square, double room);

/* The same for print, and the room that they need at the right of the cells. */
void determinant_draw_notes(const Grid *grid);
double determinant_notes_room(const Board *board);
