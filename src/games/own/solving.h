/* The engine of a person's own game. It works on one thread, and may prove the winner of a large
 * sum of heaps without the moves left. */
#pragma once

#include "solve/engine.h"

extern const EngineClass own_engine;
