/* What one thread of the prover works with. */
#pragma once

#include "games/gomoku/engine/promise.h"
#include "games/gomoku/engine/store.h"
#include "solve/monitor.h"

typedef struct {
  Field field;
  Store *store;
  Monitor *monitor;
  Player attacker;
  guint64 expanded;
  guint64 pause_at; /* the count of `expanded` at which the search unwinds */
  /* Scratch, too large for the stack of a deep search. */
  SpotList fours, threats, candidates;
  RatedSpot rated[SPOTS];
  Edge edges[SPOTS];
} Scout;

static inline VertexKey scout_key(const Scout *scout, gboolean is_attackers_turn) {
  return (VertexKey){&scout->field, scout->attacker, is_attackers_turn};
}

static inline gboolean scout_must_pause(const Scout *scout) {
  return scout->expanded >= scout->pause_at || store_is_due(scout->store);
}
