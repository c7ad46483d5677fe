/* Whether play must end, as far as the look of the rules tells. */
#pragma once

#include "games/own/notation/rulebook.h"

/* TRUE if each move lowers a total, or each raises one that an ending bounds. FALSE proves nothing.
 * `values` are those of the definitions. */
gboolean own_play_must_end(const Rulebook *book, const gint64 *values);
