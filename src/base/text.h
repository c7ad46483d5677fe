/* The bytes of a file as text. Valid UTF-8 is taken as it is. Other bytes are converted from the
 * encoding that a byte-order mark names, or the CA of each SGF game, or else uchardet. */
#pragma once

#include "record/collection.h"

/* Returns UTF-8 in which every line ends in "\n". `chosen` is the user's choice of encoding, or
 * NULL. A guess, or bytes that make no sense, are noted in `notes`. */
char *encoding_decode(GBytes *bytes, const char *chosen, Collection *notes, GError **error);

/* For a reader that has no way to warn: it refuses a file that stops being text midway. */
char *encoding_decode_whole(GBytes *bytes, GError **error);
