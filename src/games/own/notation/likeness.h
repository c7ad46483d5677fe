/* Telling rules, even with mistakes in them, from other text. */
#pragma once

#include <glib.h>

/* Whether two lines of this UTF-8, or half of them, begin with a key and its colon. */
gboolean rulebook_is_likely(const char *text);
