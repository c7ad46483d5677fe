/* Where to try a strategy that finishes no game from its start, as a rule for completing lines does
 * on an empty board. Both functions solve, and ask the strategy. */
#pragma once

#include "analysis/sage/trial.h"

typedef struct {
  Line *line;
  Result result; /* at its end */
} Opening;

/* A few Opening, which the array frees, the best for the trial's player first. Each is a move from
 * the start, of symmetric ones only the first, and then best play until the strategy has something
 * to say. None is known to be lost for the player, or to be only drawn if the aim is to win. */
GArray *openings_find(const Trial *trial);

/* Whether the strategy has something to say to the other player from the same start. */
gboolean openings_suit_other_player(const Trial *trial);
