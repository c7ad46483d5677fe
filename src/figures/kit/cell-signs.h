/* The values of moves on a board with hundreds of cells, most of them unknown, and their legend. */
#pragma once

#include "analysis/bulk.h"
#include "figures/kit/grid.h"

/* The bulk stays blank. So does an unknown move, unless it is suggested or among the few that are
 * left to try. */
void cell_signs_draw(const Grid *grid, Rect box, Move move, Bulk bulk);
/* On screen, the suggested line as broken rings with the numbers 1, 2, 3… */
void cell_signs_draw_line(const Grid *grid, const BoardFigure *figure);
/* What the signs in use mean; it serves as `draw_overview` of a BoardFigure. */
void cell_signs_draw_key(Scene *scene, const Board *board, double width);
