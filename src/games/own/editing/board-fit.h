/* The board with which a game begins, and the moves that have no room on it. */
#pragma once

#include "games/own/engine/tiles.h"

/* For values that give the board a possible size. An empty board has no cells. */
Tiles own_opening_tiles(const Rulebook *book, const gint64 *values);

/* A sentence, without the line's number, if the move is too large for that board; or NULL. It is
 * no mistake, since other values of the names may give it room. */
char *own_misfit_warning(const Rulebook *book, const gint64 *values, const MoveLine *line);
