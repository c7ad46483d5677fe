/* The rules of a person's own game, read back in sentences of the user's language. */
#pragma once

#include "games/own/notation/rulebook.h"

/* `values` holds that of each definition. */
char *own_rules_in_words(const Rulebook *book, const gint64 *values);
/* The same without the start. */
char *own_play_in_words(const Rulebook *book, const gint64 *values);
/* The picture of a move or an ending in that row, without its numbers; or NULL. */
char *own_picture_in_words(const Rulebook *book, guint row);
