/* The opponents that play any game. With an open-ended engine each plays a proved move if it finds
 * one in its time, a second at most, and else a suggested one. */
#pragma once

#include "analysis/opponent.h"

typedef enum {
  /* Sees only what its own move does at once. */
  LEVEL_BEGINNER,
  /* Always sees the reply too, and on most moves the whole game. */
  LEVEL_AMATEUR,
  /* Never gives up the result. Where it cannot win, it leaves the smallest share of right replies;
   * among equals it takes the longest or narrowest loss. */
  LEVEL_PERFECT,
  LEVELS,
} Level;

/* The same seed gives the same game, unless time runs out. */
Opponent *level_opponent_new(Level level, guint32 seed);
