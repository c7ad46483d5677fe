/* The engine for stones. It picks a method by the position:
 *
 * - one heap with moves left: a table of remoteness (heap-table.h);
 * - a few small heaps: the generic search, which proves the remoteness too;
 * - larger heaps: the winner alone, from Grundy values (sum.h);
 * - larger heaps under last=loses with a list of takes, for which no such rule holds: the generic
 *   search up to STONES_MOST_SEARCHED positions, and past that nothing. */
#pragma once

#include "solve/engine.h"

/* The positions of several heaps are counted as the product of their sizes plus one. */
enum { STONES_MOST_SEARCHED = 1000000 };

extern const EngineClass stones_engine;
