/* The names that say where a written game starts, as against those that make its rules. */
#pragma once

#include "analysis/map.h"

/* Whether another value gives another start under the same rules. */
gboolean axis_is_of_start(const Game *game, const MapAxis *axis);

/* Fills up to two ranges worth asking about, the most telling first, and returns how many. */
guint start_choose_ranges(const Game *game, MapRange *ranges);

/* Translated: "At the start, a = 7, 1 ≤ b ≤ 69." It states the other names of the start too. */
char *start_in_words(const Game *game, const MapRange *ranges, guint count);
