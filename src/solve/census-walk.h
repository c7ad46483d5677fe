/* The census of any game, by visiting every position. */
#pragma once

#include "solve/census.h"

/* A CensusMethod. The classes and the games come first, as they need only one position of each
 * class. It keeps its own stack, so a game may be of any length. */
void census_by_walking(Census *census, const Game *game, gsize memory, Monitor *monitor);
