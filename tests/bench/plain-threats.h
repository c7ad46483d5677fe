/* The baseline for five or more in a row: iterative deepening over fours and threes, with every
 * defence tried, no table, and the lines counted afresh at each step. */
#pragma once

#include "game/position.h"

/* Whether it proves the win of `winner` on a bounded board within `seconds`. */
gboolean plain_threats_prove(const Position *position, Player winner, double seconds);
