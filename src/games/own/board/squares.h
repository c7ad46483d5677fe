/* The picture of a written game on a board. */
#pragma once

#include "figures/board.h"

void draw_squares(Scene *scene, const Board *board);
/* The last cell in the name of a move; the middle of the board for a pass. */
Area locate_on_squares(const Game *game, Move move);
