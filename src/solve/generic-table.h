/* Proved bounds by position. It compares whole keys, so it may forget but is never wrong.
 *
 * It starts empty and grows in small pieces, so that no call takes long. Once it has reached its
 * size, a new position takes the place of one that was cheap to prove. */
#pragma once

#include "game/position.h"
#include "solve/generic-score.h"

typedef struct GenericTable GenericTable;

GenericTable *generic_table_new(const Game *game, gsize most_bytes);
void generic_table_free(GenericTable *table);

/* BOUNDS_UNFINISHED if the position is not there. */
Bounds generic_table_look_up(const GenericTable *table, const Position *position);
/* `effort` is the number of positions that the proof visited. */
void generic_table_store(GenericTable *table, const Position *position, Bounds bounds,
                         guint64 effort);

/* How many times over the table has been overwritten since it was made. */
double generic_table_turnover(const GenericTable *table);
