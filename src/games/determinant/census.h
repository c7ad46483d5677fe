/* The census of the Determinant game in closed form, for any size and any numbers. */
#pragma once

#include "solve/census.h"

/* A CensusMethod. It always finishes, within milliseconds. */
void census_of_determinant(Census *census, const Game *game, gsize memory, Monitor *monitor);
