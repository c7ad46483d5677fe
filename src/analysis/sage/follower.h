/* The opponent that follows a strategy. */
#pragma once

#include "analysis/opponent.h"
#include "analysis/sage/strategy.h"

/* Takes the strategy, which must be immutable and must not remember. The seed picks among the moves
 * that it allows, unless it leaves that to the solver, or among all the legal ones where it is
 * silent. */
Opponent *follower_new(Strategy *strategy, guint32 seed);
