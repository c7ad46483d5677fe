/* The tuned exact solver of the Determinant game, for every size and set of numbers.
 *
 *   engine.c       what to prove, in which order, on which threads
 *   prover.c       the search: null-window questions, and exact scores built from them
 *   node.c         positions, their symmetries and keys
 *   table.c        proved bounds, kept for as long as the engine lives
 *   kernels.h      move ordering, the floor under a score and the last six cells, in vector code
 *   completions.c  the tables behind the last cells */
#pragma once

#include "solve/engine.h"

extern const EngineClass determinant_engine;
