/* Which positions a sequence shows, and what it calls them. A ply is a number of moves made. */
#pragma once

#include <glib.h>

enum { SEQUENCE_MOST_BOARDS = 60 };

/* Reads a list such as "0, 2, 4-6" into an array of guint that rises without repeats. A range may
 * be open at its end. NULL if a ply is past `last`, or if there are too many. */
GArray *plies_read(const char *text, guint last, GError **error);

/* All from `first` to `last` if they are no more than `most`; else `most` that are evenly spread
 * and end with `last`. With `keeps_first` they also begin with `first`. */
GArray *plies_spread(guint first, guint last, guint most, gboolean keeps_first);

/* "a" for 0, and after "z" come "aa", "ab"; in the alphabet of the language. */
char *sequence_letter(guint index);
