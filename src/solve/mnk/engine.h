/* The exact solver for k in a row on a rectangle: `mnk`, and freestyle `gomoku` on a bounded board.
 *
 * It proves draws as well as wins, on one thread, and the remoteness where that takes no more than
 * a few seconds. Boards of up to 16 cells, wild marks and the other goals go to the generic solver.
 * docs/mnk.md describes the method. */
#pragma once

#include "solve/engine.h"

extern const EngineClass mnk_engine;
