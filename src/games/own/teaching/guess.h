/* A guess at the losing positions, as a strategy. */
#pragma once

#include "analysis/sage/strategy.h"

/* It wins at once if it can, and else moves to where the condition in `text` is true. */
Strategy *guess_new(const Game *game, const char *text, GError **error);
