/* The rules of a person's own game, read back in sentences of the user's language. */
#pragma once

#include "games/own/notation/rulebook.h"

/* `values` holds that of each definition. */
char *own_rules_in_words(const Rulebook *book, const gint64 *values);
/* The same without the start. */
char *own_play_in_words(const Rulebook *book, const gint64 *values);
/* What the player is after, in a phrase; NULL if that would be long or leave something out. */
char *own_aim_in_words(const Rulebook *book, const gint64 *values, Player player);
/* The picture of a move or an ending in that row, without its numbers; or NULL. */
char *own_picture_in_words(const Rulebook *book, guint row);
