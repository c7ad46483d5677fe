/* What can be told of a position without trying its moves. */
#pragma once

#include "games/own/masks/parts.h"

/* Beside numbers of moves: some number, and none. */
enum { MOVES_SOME = 4094, MOVES_NEVER = 4095 };

/* How many moves it takes to reach GOAL_WIN and GOAL_LOSS, for the player to move. */
typedef struct {
  guint16 least[2], most[2];
} Bounds;

static inline void bounds_reach(Bounds *bounds, Goal goal, guint most) {
  bounds->most[goal] = (guint16)MIN(bounds->most[goal], most);
  bounds->least[goal == GOAL_WIN ? GOAL_LOSS : GOAL_WIN] = MOVES_NEVER;
}

/* Of a position that no ending line has finished. */
Bounds outlook_bounds(const Layout *layout, const Masks *masks, const Future *future,
                      Player player);

/* An opinion on how good a position is for whoever has just moved. It overwrites `future`. */
int outlook_score(const Layout *layout, const Masks *masks, Future *future, Player player);
