/* SGF's short form for a rectangle of cells: two opposite corners, as in "a1:b3" or "aa:bc". */
#pragma once

#include <glib.h>

/* The names of its cells, written as the corners are; or NULL if the value is no range. */
GStrv cell_range_expand(const char *value);
