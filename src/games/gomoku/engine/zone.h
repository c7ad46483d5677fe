/* The zone of a proof: the spots where one more stone of the defender's could spoil it. With that
 * stone anywhere else, the same moves still win. docs/development/prover.md has the argument. */
#pragma once

#include "games/gomoku/engine/fours.h"
#include "games/gomoku/engine/store.h"

typedef struct {
  gboolean is_everywhere;
  guint64 rows[FIELD_SIDE];
} Zone;

/* With the attacker to move. */
void zone_of_chain(Zone *zone, Field *field, Player attacker, const FourChain *chain);
void zone_of_proof(Zone *zone, Field *field, Player attacker, const Store *store, VertexId proved);

static inline gboolean zone_holds(const Zone *zone, Spot spot) {
  return zone->is_everywhere || (zone->rows[spot_row(spot)] >> spot_column(spot) & 1);
}

/* Lists its empty spots. Returns FALSE if some lie where the prover cannot play. */
gboolean zone_list(const Zone *zone, const Field *field, SpotList *list);
