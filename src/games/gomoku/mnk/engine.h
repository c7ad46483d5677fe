/* The engines of k in a row. Each picks its method by the game; docs/development/mnk.md describes
 * the one of this folder, which proves draws as well as wins, on one thread. */
#pragma once

#include "solve/engine.h"

/* For `mnk`. Boards of up to 16 cells, wild marks and the other goals go to the generic solver.
 * With k = 5 on a large square, what a short search leaves open goes to gomoku_engine. */
extern const EngineClass mnk_engine;

/* For `gomoku`. It solves freestyle on up to 8×8, and leaves the rest, and every proof that is
 * handed over, to gomoku_engine. */
extern const EngineClass five_in_a_row_engine;
