#include "solve/generic-table.h"

#include <string.h>

enum { SHARD_BYTES = 1 << 20, MOST_SHARDS = 1 << 16, PROBES = 8 };

typedef struct {
  Bounds bounds;
  guint8 weight; /* the binary digits of the effort; 0 in a free entry */
  guint8 to_move;
  guint8 state[];
} Entry;

/* An open table, probed linearly. */
typedef struct {
  guint8 *entries;
  guint size, used;
} Shard;

struct GenericTable {
  gsize state_size, entry_size;
  Shard *shards;
  guint shard_count, full_size;
  guint64 evictions;
};

GenericTable *generic_table_new(const Game *game, gsize most_bytes) {
  GenericTable *table = g_new0(GenericTable, 1);
  gsize unit = _Alignof(Entry);
  table->state_size = game->state_size;
  table->entry_size = (offsetof(Entry, state) + game->state_size + unit - 1) / unit * unit;
  table->shard_count = CLAMP(most_bytes / SHARD_BYTES, 1, MOST_SHARDS);
  table->shards = g_new0(Shard, table->shard_count);
  /* A growing shard needs its old entries and its new ones at once. */
  gsize share = MIN(most_bytes / (table->shard_count + 1), SHARD_BYTES);
  table->full_size = MAX(share / table->entry_size, PROBES);
  return table;
}

void generic_table_free(GenericTable *table) {
  for (guint i = 0; i < table->shard_count; i++)
    g_free(table->shards[i].entries);
  g_free(table->shards);
  g_free(table);
}

static guint64 mix(guint64 hash, guint64 word) {
  hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
  return hash ^ hash >> 32;
}

static guint64 hash_key(const GenericTable *table, const guint8 *state, Player to_move) {
  guint64 hash = mix(1, (guint64)to_move << 1), word = 0;
  gsize at = 0;
  for (; at + sizeof word <= table->state_size; at += sizeof word) {
    memcpy(&word, state + at, sizeof word);
    hash = mix(hash, word);
  }
  for (word = 0; at < table->state_size; at++)
    word = word << 8 | state[at];
  return mix(mix(hash, word), 0);
}

static Shard *shard_for(const GenericTable *table, guint64 hash) {
  return &table->shards[(hash >> 32) * table->shard_count >> 32];
}

static Entry *entry_at(const GenericTable *table, const Shard *shard, gsize index) {
  return (Entry *)(shard->entries + index * table->entry_size);
}

static gboolean holds(const GenericTable *table, const Entry *entry, const guint8 *state,
                      Player to_move) {
  return entry->weight && entry->to_move == to_move &&
         memcmp(entry->state, state, table->state_size) == 0;
}

/* The entry that holds the key, or else the one that it should take. */
static Entry *find(const GenericTable *table, guint64 hash, const guint8 *state, Player to_move) {
  const Shard *shard = shard_for(table, hash);
  gsize first = (hash & G_MAXUINT32) * (shard->size - PROBES + 1) >> 32;
  Entry *lightest = entry_at(table, shard, first);
  for (gsize i = first; i < first + PROBES; i++) {
    Entry *entry = entry_at(table, shard, i);
    if (!entry->weight || holds(table, entry, state, to_move))
      return entry;
    if (entry->weight < lightest->weight)
      lightest = entry;
  }
  return lightest;
}

Bounds generic_table_look_up(const GenericTable *table, const Position *position) {
  guint64 hash = hash_key(table, position->state, position->to_move);
  if (!shard_for(table, hash)->entries)
    return BOUNDS_UNFINISHED;
  const Entry *entry = find(table, hash, position->state, position->to_move);
  return holds(table, entry, position->state, position->to_move) ? entry->bounds
                                                                 : BOUNDS_UNFINISHED;
}

static void grow(GenericTable *table, Shard *shard) {
  Shard old = *shard;
  guint size = table->full_size;
  while (size / 2 > old.size && size / 2 >= PROBES)
    size /= 2;
  guint8 *entries = g_try_malloc0_n(size, table->entry_size);
  if (!entries) {
    table->full_size = MAX(old.size, PROBES);
    return;
  }
  *shard = (Shard){entries, size, old.used};
  for (guint i = 0; i < old.size; i++) {
    const Entry *entry = entry_at(table, &old, i);
    if (entry->weight)
      memcpy(
          find(table, hash_key(table, entry->state, entry->to_move), entry->state, entry->to_move),
          entry, table->entry_size);
  }
  g_free(old.entries);
}

void generic_table_store(GenericTable *table, const Position *position, Bounds bounds,
                         guint64 effort) {
  guint64 hash = hash_key(table, position->state, position->to_move);
  Shard *shard = shard_for(table, hash);
  if (shard->size < table->full_size && shard->used >= shard->size / 2)
    grow(table, shard);
  if (!shard->entries)
    return;
  Entry *entry = find(table, hash, position->state, position->to_move);
  guint8 weight = (guint8)g_bit_storage(effort | 1);
  if (holds(table, entry, position->state, position->to_move)) {
    entry->bounds = bounds_meet(entry->bounds, bounds);
    entry->weight = MAX(entry->weight, weight);
    return;
  }
  if (entry->weight)
    table->evictions++;
  else
    shard->used++;
  entry->bounds = bounds;
  entry->weight = weight;
  entry->to_move = (guint8)position->to_move;
  memcpy(entry->state, position->state, table->state_size);
}

double generic_table_turnover(const GenericTable *table) {
  return (double)table->evictions / table->full_size / table->shard_count;
}
