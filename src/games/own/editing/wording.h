/* The rules of a person's own game, read back in sentences of the user's language. */
#pragma once

#include "games/own/notation/rulebook.h"

/* `values` holds that of each definition. */
char *own_rules_in_words(const Rulebook *book, const gint64 *values);
/* The same without the start. */
char *own_play_in_words(const Rulebook *book, const gint64 *values);
