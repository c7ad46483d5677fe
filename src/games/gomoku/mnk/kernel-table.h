/* What is known of positions with the attacker to move, under whole keys. The table starts small
 * and grows up to its limit; after that the entries that cost least work make room. */
#pragma once

#include <stdatomic.h>
#include <string.h>

#include "games/gomoku/mnk/kernel-cells.h"
#include "solve/monitor.h"

enum { ZONE_LEVELS = 3, BUCKET = 4, FIRST_ENTRIES = 256, GROWTH = 4, MOVED_PER_POLL = 4096 };
enum { TABLE_LOCKS = 1 << 14 };

/* Where the loser of a question must not get extra marks if the answer is to stand. After a "no",
 * the attacker may have every cell outside levels[0]. After a "yes", the defender may have any
 * cells of which no more than j lie in levels[j]; each level includes those before it. */
typedef struct {
  Cells levels[ZONE_LEVELS];
} Zone;

/* For each side, its marks on its open lines, and the gaps of all open lines. */
typedef struct {
  Cells usable[2];
} Key;

typedef struct {
  Key key;
  Zone zone;               /* of the win, or of a failure without limits */
  gint16 cell;             /* that wins */
  guint8 is_blocking_only; /* a part of the key */
  guint8 win_length;       /* 0 if no win is known */
  guint8 failed_depth, failed_breadth;
  guint8 cost; /* the logarithm of the work; 0 in a free entry */
} Entry;

typedef struct {
  Entry *entries;
  gsize size, most_size, used;
  atomic_bool *locks; /* TABLE_LOCKS of them while threads share the entries, which then stay put */
} Table;

/* While it grows, the old entries and the new ones must both fit. */
static void table_init(Table *table, gsize memory) {
  gsize most = MAX(memory / sizeof(Entry) / (GROWTH + 1) * GROWTH / BUCKET, 1) * BUCKET;
  *table = (Table){.most_size = most};
}

static inline Entry *table_bucket(const Table *table, const Key *key) {
  guint64 hash = cells_hash(key->usable[1], cells_hash(key->usable[0], 0));
  hash = hash * 0xBF58476D1CE4E5B9U >> 32;
  return table->entries + (hash * (table->size / BUCKET) >> 32) * BUCKET;
}

/* Gives the key's bucket to this thread until table_unlock(). */
static inline atomic_bool *table_lock(const Table *table, const Key *key) {
  if (!table->locks)
    return NULL;
  gsize bucket = (gsize)(table_bucket(table, key) - table->entries) / BUCKET;
  atomic_bool *lock = &table->locks[bucket % TABLE_LOCKS];
  while (atomic_exchange_explicit(lock, TRUE, memory_order_acquire))
    g_thread_yield();
  return lock;
}

static inline void table_unlock(atomic_bool *lock) {
  if (lock)
    atomic_store_explicit(lock, FALSE, memory_order_release);
}

static inline Entry *table_find(const Table *table, const Key *key, gboolean is_blocking_only) {
  Entry *bucket = table->size ? table_bucket(table, key) : NULL;
  for (int i = 0; bucket && i < BUCKET && bucket[i].cost; i++)
    if (memcmp(&bucket[i].key, key, sizeof *key) == 0 &&
        bucket[i].is_blocking_only == is_blocking_only)
      return &bucket[i];
  return NULL;
}

static inline Entry *table_make_room(Table *table, const Key *key) {
  Entry *bucket = table_bucket(table, key), *cheapest = bucket;
  for (int i = 1; i < BUCKET; i++)
    if (bucket[i].cost < cheapest->cost)
      cheapest = &bucket[i];
  table->used += cheapest->cost == 0;
  return cheapest;
}

/* The sizes are the limit divided by powers of GROWTH. A stop forgets what is not yet moved. */
static void table_grow(Table *table, Monitor *monitor) {
  gsize size = table->most_size;
  while (size / GROWTH >= MAX(2 * table->size, FIRST_ENTRIES))
    size = size / GROWTH / BUCKET * BUCKET;
  Table old = *table;
  Entry *entries = old.size ? g_try_new0(Entry, size) : g_new0(Entry, size);
  if (!entries) {
    table->most_size = table->size;
    return;
  }
  *table = (Table){entries, size, old.most_size};
  for (gsize i = 0; i < old.size; i++) {
    if (i % MOVED_PER_POLL == MOVED_PER_POLL - 1 && monitor_poll(monitor, 0))
      break;
    if (old.entries[i].cost)
      *table_make_room(table, &old.entries[i].key) = old.entries[i];
  }
  g_free(old.entries);
}

static inline Entry *table_claim(Table *table, const Key *key, gboolean is_blocking_only,
                                 Monitor *monitor) {
  Entry *entry = table_find(table, key, is_blocking_only);
  if (entry)
    return entry;
  if (!table->locks && table->size < table->most_size && 2 * table->used >= table->size)
    table_grow(table, monitor);
  entry = table_make_room(table, key);
  *entry = (Entry){.key = *key, .is_blocking_only = (guint8)is_blocking_only, .cost = 1};
  return entry;
}
