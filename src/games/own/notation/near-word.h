/* The word that a person may have meant by one that is not known. */
#pragma once

#include <glib.h>

/* The nearest of `words`, among which NULL is passed over; or NULL if none is near. */
const char *near_word(const char *typed, const char *const *words, guint count);
/* Whether two words look the same, though one has Cyrillic letters where the other has Latin. */
gboolean words_look_alike(const char *a, const char *b);
