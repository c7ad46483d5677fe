/* The transposition table: proved bounds on the scores of positions, under their whole keys.
 *
 * Any number of threads may look up and store at once. The table may forget, and never lies. */
#pragma once

#include "games/determinant/engine/node.h"

typedef struct {
  gint32 least, most;
} ScoreRange;

#define SCORE_RANGE_ANY ((ScoreRange){-SCORE_INFINITE, SCORE_INFINITE})

typedef struct BoundsBucket BoundsBucket;

/* Starts zeroed, and must be reserved before use. */
typedef struct {
  BoundsBucket *buckets;
  gsize count;
} BoundsTable;

/* Grows the table to about `bytes`, or as near as the system allows; growing empties it. Memory is
 * touched only where it is used. No other thread may use the table during these two calls. */
void bounds_table_reserve(BoundsTable *table, gsize bytes);
void bounds_table_clear(BoundsTable *table);

/* Starts to load the key's place, for a look-up soon after. */
void bounds_table_prefetch(const BoundsTable *table, NodeKey key);

ScoreRange bounds_table_look_up(const BoundsTable *table, NodeKey key);

/* Narrows what is known of the position by `range`. */
void bounds_table_store(const BoundsTable *table, NodeKey key, ScoreRange range);
