/* Guessing the encoding of text that is not UTF-8. */
#pragma once

#include <glib.h>

/* Whether the text has whole words outside ASCII, as Russian and Chinese do and French does not. */
gboolean encoding_has_foreign_words(const char *data, gsize size);

/* A name that iconv knows. */
char *encoding_guess(const char *data, gsize size);
