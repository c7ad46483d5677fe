/* An engine's suggestions: opinions about moves that it has not proved. */
#pragma once

#include "solve/solution.h"

/* 0 for the likeliest move; −1 for one that is not suggested, or whose result is proved. */
int suggestion_rank(const Solution *solution, Move move);

/* The suggested move with the least rank, or MOVE_NONE. */
Move suggestion_first(const Solution *solution);

/* The likely line, while nothing is proved of the position and its first move is still the first
 * suggestion; else NULL. */
const GArray *suggestion_line(const Solution *solution);
