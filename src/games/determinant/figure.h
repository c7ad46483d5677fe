/* The Determinant board: the table or matrix with its products, and the tray of numbers. */
#pragma once

#include "figures/board.h"

extern const BoardFigure determinant_figure;

/* The figure's overview: a grid of margins, a row for each number and a column for each cell. */
void determinant_draw_overview(Scene *scene, const Board *board, double width);

/* The products and sums of `position`, beside and below a square of cells. Returns the height that
 * they need below it. */
double determinant_draw_products(Scene *scene, const Position *position, Rect square, double room);
