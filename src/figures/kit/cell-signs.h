/* The values of moves on a board with hundreds of cells, most of them unknown, and their legend. */
#pragma once

#include "figures/kit/grid.h"

/* Whether no move is proved to win, and most are proved to lose. */
gboolean cell_signs_cornered(const Solution *solution);
/* An unknown move stays blank, unless it is suggested or among the few that are left to try. */
void cell_signs_draw(const Grid *grid, Rect box, Move move, gboolean cornered);
/* What the signs in use mean; it serves as `draw_overview` of a BoardFigure. */
void cell_signs_draw_key(Scene *scene, const Board *board, double width);
