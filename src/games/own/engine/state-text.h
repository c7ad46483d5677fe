/* The numbers and heaps, or the board, of a position as text. */
#pragma once

#include "games/own/engine/tiles.h"

/* "21", "(8,20)", "(3,4,5)", "0", "(3,4;1)", "x./.o" or "x./.o;1". */
char *state_name(const Rulebook *book, State state);
/* Reads a name, with or without its brackets, and with commas or spaces. A board must have the size
 * of that in `like`. An array of gint64. */
GArray *state_read(const Rulebook *book, State like, const char *text, GError **error);
