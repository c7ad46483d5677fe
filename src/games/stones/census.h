/* The census of stones. One heap under take=any has too many moves to walk, and is counted by
 * formula. */
#pragma once

#include "solve/census.h"

void census_of_stones(Census *census, const Game *game, gsize memory, Monitor *monitor);
