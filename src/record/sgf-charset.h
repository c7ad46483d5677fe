/* What SGF says of its own encoding, read from bytes that are not yet text. Brackets cannot be
 * counted there, since "]" and "\" may be halves of letters, so a game is told by its root. */
#pragma once

#include <glib.h>

/* Where the second game of these bytes begins, or `end`. */
const char *sgf_charset_end(const char *at, const char *end);
/* The value of the first CA, or NULL. */
char *sgf_charset_name(const char *at, const char *end);
