/* Heaps that do not interact, solved by Sprague and Grundy's theorem: the value of a position is
 * the nim-sum of those of its heaps. The table of values grows from 1 up, for as long as every move
 * leaves only smaller heaps and has a value. */
#pragma once

#include "games/own/engine/label.h"

typedef struct HeapSum HeapSum;

/* NULL unless the rules have heaps alone, the same moves for both, and the last move wins. The
 * mover must outlive it. */
HeapSum *heap_sum_new(const Mover *mover, gsize memory);
void heap_sum_free(HeapSum *sum);

/* Extends the table to the heaps of a state, if it can. */
void heap_sum_cover(HeapSum *sum, State state);
/* The winner and the Grundy value, but not the moves left; unknown for heaps beyond the table. */
Label heap_sum_label(const HeapSum *sum, State state);
