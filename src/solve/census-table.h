/* A set of positions of one game, numbered from 0 in the order of their arrival. It keeps whole
 * keys, packed one after another, so it is exact and takes little more than the states do. */
#pragma once

#include "game/position.h"
#include "solve/monitor.h"

typedef struct CensusTable CensusTable;

/* `monitor` must outlive the table. */
CensusTable *census_table_new(const Game *game, Monitor *monitor);
void census_table_free(CensusTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CensusTable, census_table_free)

guint census_table_count(const CensusTable *table);

/* Gives the number of a position, adding it if it is new. Returns FALSE if that would take the
 * table past `most_bytes`, or the monitor stops its growth; then the table may only be freed. */
gboolean census_table_add(CensusTable *table, const Position *position, gsize most_bytes,
                          guint *number);

/* Overwrites `position` with the one of this number. */
void census_table_load(const CensusTable *table, guint number, Position *position);
