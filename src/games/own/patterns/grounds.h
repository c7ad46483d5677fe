/* Reads off the rules which argument may prove a pattern. It knows the usual ways to write a
 * subtraction game, a game like Kayles, and Nim; any other way only leaves the pattern unproved. */
#pragma once

#include "analysis/map.h"

MapGrounds own_grounds(const Game *game, const MapRange *ranges, guint count);
