#include "solve/census-table.h"

#include <string.h>

enum { FIRST_SLOT_BITS = 8, MOST_SLOT_BITS = 31, KEYS_PER_POLL = 1 << 14 };

struct CensusTable {
  Monitor *monitor;
  Position *scratch;
  gsize key_size; /* the state, and then the player to move in one byte */
  guint8 *keys;   /* with room for half as many as there are slots */
  guint count;
  guint32 *slots; /* 0 if free, else 1 + the number of a key; probed linearly */
  int slot_bits;
};

CensusTable *census_table_new(const Game *game, Monitor *monitor) {
  CensusTable *table = g_new(CensusTable, 1);
  gsize key_size = game->state_size + 1, slots = (gsize)1 << FIRST_SLOT_BITS;
  *table = (CensusTable){.monitor = monitor,
                         .scratch = position_new(game),
                         .key_size = key_size,
                         .keys = g_malloc_n(slots / 2, key_size),
                         .slots = g_new0(guint32, slots),
                         .slot_bits = FIRST_SLOT_BITS};
  return table;
}

void census_table_free(CensusTable *table) {
  position_free(table->scratch);
  g_free(table->keys);
  g_free(table->slots);
  g_free(table);
}

guint census_table_count(const CensusTable *table) {
  return table->count;
}

static gsize slot_count(const CensusTable *table) {
  return (gsize)1 << table->slot_bits;
}

/* Room for keys costs nothing until it is written to. */
static gsize census_table_bytes(const CensusTable *table) {
  return table->count * table->key_size + slot_count(table) * sizeof(guint32);
}

static guint8 *key_of(const CensusTable *table, guint number) {
  return table->keys + number * table->key_size;
}

void census_table_load(const CensusTable *table, guint number, Position *position) {
  const guint8 *key = key_of(table, number);
  memcpy(position->state, key, table->key_size - 1);
  position->to_move = key[table->key_size - 1];
}

static gboolean holds(const CensusTable *table, guint number, const Position *position) {
  const guint8 *key = key_of(table, number);
  return key[table->key_size - 1] == position->to_move &&
         memcmp(key, position->state, table->key_size - 1) == 0;
}

/* The slot that holds the position, or the free one where it belongs. */
static guint32 *find_slot(const CensusTable *table, const Position *position) {
  gsize at = (guint32)(position_hash(position) * 2654435769U) >> (32 - table->slot_bits);
  while (table->slots[at] && !holds(table, table->slots[at] - 1, position))
    at = (at + 1) & (slot_count(table) - 1);
  return &table->slots[at];
}

static gboolean fill_slots(CensusTable *table) {
  for (guint number = 0; number < table->count; number++) {
    if (number % KEYS_PER_POLL == 0 && monitor_poll(table->monitor, 0))
      return FALSE;
    census_table_load(table, number, table->scratch);
    *find_slot(table, table->scratch) = number + 1;
  }
  return TRUE;
}

static gboolean grow(CensusTable *table, gsize most_bytes) {
  if (++table->slot_bits > MOST_SLOT_BITS || census_table_bytes(table) > most_bytes)
    return FALSE;
  g_clear_pointer(&table->slots, g_free);
  guint8 *keys = g_try_realloc_n(table->keys, slot_count(table) / 2, table->key_size);
  if (!keys)
    return FALSE;
  table->keys = keys;
  table->slots = g_try_new0(guint32, slot_count(table));
  return table->slots && fill_slots(table);
}

gboolean census_table_add(CensusTable *table, const Position *position, gsize most_bytes,
                          guint *number) {
  if (table->count == slot_count(table) / 2 && !grow(table, most_bytes))
    return FALSE;
  guint32 *slot = find_slot(table, position);
  if (!*slot) {
    guint8 *key = key_of(table, table->count);
    memcpy(key, position->state, table->key_size - 1);
    key[table->key_size - 1] = (guint8)position->to_move;
    *slot = ++table->count;
  }
  *number = *slot - 1;
  return census_table_bytes(table) <= most_bytes;
}
