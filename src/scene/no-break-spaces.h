/* Spaces at which Russian typography allows no line break. */
#pragma once

#include <glib.h>

/* Whether `at`, in the valid UTF-8 `text`, is a space after a short preposition or before a dash.
 */
gboolean space_is_unbreakable(const char *text, const char *at);

/* The text with a no-break space for each of those. */
char *with_no_break_spaces(const char *text);
