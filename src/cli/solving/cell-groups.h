/* The moves of a vast game as text. There are hundreds, and most share one result, so they are
 * listed by result. */
#pragma once

#include "solve/solution.h"

/* Prints a table after an empty line; nothing if no move has a proved result. */
void cell_groups_print(const Solution *solution);
