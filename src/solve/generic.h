/* The exact solver for any rules without a margin, in which no position follows from itself.
 *
 * It proves winner and remoteness on one thread, for a game of any length. Short wins come first,
 * so they are found on boards far too large to solve. It returns with the rest unknown when the
 * monitor says stop, or when its memory is too small for it to get any further. */
#pragma once

#include "solve/engine.h"

extern const EngineClass generic_engine;
