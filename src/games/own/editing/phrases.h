/* Lists in words, and the names of the players. */
#pragma once

#include "games/own/notation/rulebook.h"

/* An array that owns its strings. */
GPtrArray *texts_new(void);
char *texts_join(const GPtrArray *texts, const char *separator, const char *last_separator);
/* "a, b and c"; "a, b or c". */
char *texts_all_of(const GPtrArray *texts);
char *texts_any_of(const GPtrArray *texts);

/* For the middle of a sentence. */
const char *player_in_words(const Rulebook *book, Player player);
