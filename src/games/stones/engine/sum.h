/* Who wins several heaps, from the Grundy values of each: the Sprague–Grundy theorem under
 * last=wins, and Bouton's rule for misère Nim. Neither tells how long the game lasts. */
#pragma once

#include "games/stones/engine/heap-table.h"
#include "solve/search.h"

gboolean heap_sum_applies(const StonesSettings *settings);

/* `grundy` is a table of HEAP_GRUNDY, and is filled as needed. */
void heap_sum_solve(HeapTable *grundy, Search *search);
