/* The escapes of an SGF value.
 *
 * In a property that is not known to hold text, "\:" and ":" may mean different things. There the
 * first is held in memory as a code point that Unicode reserves for such private use, so that it
 * is written as it was read. */
#pragma once

#include <glib.h>

/* Whether `id` is one of the names in a list such as "AB AW". */
gboolean sgf_id_is_among(const char *id, const char *list);
/* Whether the property is known to hold a person's words. */
gboolean sgf_id_is_text(const char *id);

/* The value of property `id` that is written between `start` and `end`. */
char *sgf_value_read(const char *id, const char *start, const char *end);
/* Appends the value with its brackets. */
void sgf_value_write(GString *sgf, const char *id, const char *value);
