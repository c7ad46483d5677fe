/* A move to play in five in a row, proved or not. The game must be unfinished and have a move. */
#pragma once

#include "solve/solution.h"

/* A win, a block or the first move of the game; MOVE_NONE where a search could help. */
Move gomoku_obvious_move(const Position *position);

/* The obvious move; else the solution's best; else its first suggestion; else the cell on the most
 * promising lines. `solution` may be NULL. */
Move gomoku_choose(const Position *position, const Solution *solution);
