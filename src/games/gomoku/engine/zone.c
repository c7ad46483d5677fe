#include "games/gomoku/engine/zone.h"

#include <string.h>

/* `spare` counts the covering edges passed on the way: each may stand for a defender's stone that
 * the field does not show. */
typedef struct {
  Zone *zone;
  Field *field;
  Player attacker;
  const Store *store;
  GHashTable *seen; /* VertexId to 1 + the greatest `spare` that it was walked with */
} Walk;

static void mark(Zone *zone, Spot spot) {
  zone->rows[spot_row(spot)] |= (guint64)1 << spot_column(spot);
}

/* How many stones a window needs for the spare ones and one more to make it a four. */
static int dangerous_stones(int spare) {
  return REACH - 1 - spare;
}

static void mark_windows_of(Walk *walk, Spot stone, int spare) {
  Player defender = player_other(walk->attacker);
#pragma GCC unroll 4
  for (int direction = 0; direction < DIRECTIONS; direction++)
    for (guint gaps = field_gaps(walk->field, stone, direction, defender, dangerous_stones(spare));
         gaps; gaps &= gaps - 1)
      mark(walk->zone, spot_of_gap(stone, direction, gaps));
}

/* Returns FALSE if that is every window. */
static gboolean mark_all_windows(Walk *walk, int spare) {
  const Field *field = walk->field;
  Player defender = player_other(walk->attacker);
  walk->zone->is_everywhere |= dangerous_stones(spare) <= field->beyond[defender];
  if (walk->zone->is_everywhere)
    return FALSE;
  SpotBox box = field->playable;
  guint64 columns = G_MAXUINT64 >> (FIELD_SIDE - 1 - box.right) & G_MAXUINT64 << box.left;
  for (int row = box.bottom; row <= box.top; row++)
    for (guint64 stones = field->lines[0][row].stones[defender] & columns; stones;
         stones &= stones - 1)
      mark_windows_of(walk, spot_at(__builtin_ctzll(stones), row), spare);
  return TRUE;
}

static void walk_chain(Walk *walk, const FourChain *chain, int spare) {
  for (guint i = 0; i < chain->length; i++)
    mark(walk->zone, chain->spots[i]);
  if (chain->length < 3)
    return;
  /* After the last block comes the five, so no four of the defender's matters then. */
  guint plies = chain->length - 3;
  for (guint i = 0; i < plies; i++) {
    field_flip(walk->field, chain->spots[i], walk->attacker ^ (i & 1));
    if (i & 1)
      mark_windows_of(walk, chain->spots[i], spare);
  }
  for (guint i = 0; i < plies; i++)
    field_flip(walk->field, chain->spots[i], walk->attacker ^ (i & 1));
}

static void walk_defences(Walk *walk, VertexId id, int spare);

static void walk_attack(Walk *walk, const Edge *edge, int spare, gboolean is_rescan_due) {
  if (is_rescan_due && edge->length != 1 && !mark_all_windows(walk, spare))
    return;
  if (edge->flags & EDGE_BY_FOURS) {
    FourChain chain = edge_chain(edge, walk->field, walk->attacker);
    walk_chain(walk, &chain, spare);
    return;
  }
  mark(walk->zone, edge->spot);
  field_flip(walk->field, edge->spot, walk->attacker);
  walk_defences(walk, edge->child, spare);
  field_flip(walk->field, edge->spot, walk->attacker);
}

static void walk_defences(Walk *walk, VertexId id, int spare) {
  if (GPOINTER_TO_INT(g_hash_table_lookup(walk->seen, GUINT_TO_POINTER(id))) > spare)
    return;
  g_hash_table_insert(walk->seen, GUINT_TO_POINTER(id), GINT_TO_POINTER(spare + 1));
  const Vertex *vertex = store_vertex(walk->store, id);
  const Edge *edges = store_edges(walk->store, vertex);
  Player defender = player_other(walk->attacker);
  for (const Edge *edge = edges; edge < edges + vertex->count && !walk->zone->is_everywhere;
       edge++) {
    gboolean covers = (edge->flags & EDGE_COVERS) != 0;
    if (edge->spot != SPOT_NONE) {
      field_flip(walk->field, edge->spot, defender);
      mark_windows_of(walk, edge->spot, spare);
    }
    walk_attack(walk, edge_answer(walk->store, edge), spare + covers, covers);
    if (edge->spot != SPOT_NONE)
      field_flip(walk->field, edge->spot, defender);
  }
}

void zone_of_chain(Zone *zone, Field *field, Player attacker, const FourChain *chain) {
  memset(zone, 0, sizeof *zone);
  Walk walk = {zone, field, attacker};
  if (chain->length == 1 || mark_all_windows(&walk, 0))
    walk_chain(&walk, chain, 0);
}

void zone_of_proof(Zone *zone, Field *field, Player attacker, const Store *store, VertexId proved) {
  memset(zone, 0, sizeof *zone);
  const Vertex *vertex = store_vertex(store, proved);
  zone->is_everywhere = dangerous_stones(vertex->order) <= 0;
  if (zone->is_everywhere)
    return;
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Walk walk = {zone, field, attacker, store, seen};
  walk_attack(&walk, store_edges(store, vertex), 0, TRUE);
}

gboolean zone_list(const Zone *zone, const Field *field, SpotList *list) {
  list->count = 0;
  if (zone->is_everywhere && field->is_unbounded)
    return FALSE;
  int last = field->is_unbounded ? FIELD_SIDE - 1 : field->playable.top;
  for (int row = field->is_unbounded ? 0 : field->playable.bottom; row <= last; row++) {
    guint64 spots = zone->is_everywhere ? G_MAXUINT64 : zone->rows[row];
    for (spots &= field_empty_in_row(field, row); spots; spots &= spots - 1) {
      Spot spot = spot_at(__builtin_ctzll(spots), row);
      if (!spot_box_holds(field->playable, spot))
        return FALSE;
      list->spots[list->count++] = spot;
    }
  }
  return TRUE;
}
