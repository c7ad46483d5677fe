#include "games/determinant/engine/table.h"

#include <stdatomic.h>
#include <sys/mman.h>

enum { WAYS = 3, CACHE_LINE = 64, FEWEST_BUCKETS = 64 };

/* Below this size, clearing whole huge pages costs more than they save. */
#define HUGE_PAGES_FROM ((gsize)4 << 20)

struct BoundsBucket {
  guint64 placed[WAYS];
  guint32 rest[WAYS];
  ScoreRange ranges[WAYS];
  atomic_int locked;
};

G_STATIC_ASSERT(sizeof(BoundsBucket) == CACHE_LINE);

void bounds_table_clear(BoundsTable *table) {
  if (table->buckets)
    munmap(table->buckets, table->count * sizeof(BoundsBucket));
  *table = (BoundsTable){0};
}

static BoundsBucket *map_buckets(gsize count) {
  gsize bytes = count * sizeof(BoundsBucket);
  void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    return NULL;
#ifdef MADV_HUGEPAGE
  if (bytes >= HUGE_PAGES_FROM)
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  return memory;
}

void bounds_table_reserve(BoundsTable *table, gsize bytes) {
  gsize count = CLAMP(bytes / sizeof(BoundsBucket), FEWEST_BUCKETS, G_MAXUINT32);
  if (count <= table->count)
    return;
  bounds_table_clear(table);
  for (; count > 0 && !table->buckets; count /= 2)
    *table = (BoundsTable){map_buckets(count), count};
  if (!table->buckets)
    g_error("No memory is left for the solver's table");
}

static BoundsBucket *bucket_for(const BoundsTable *table, NodeKey key) {
  return &table->buckets[(node_key_hash(key) >> 32) * table->count >> 32];
}

void bounds_table_prefetch(const BoundsTable *table, NodeKey key) {
  __builtin_prefetch(bucket_for(table, key), 1);
}

/* Nobody waits for a bucket: a look-up that finds it taken misses, and a store is dropped. */
static gboolean try_lock(BoundsBucket *bucket) {
  return !atomic_exchange_explicit(&bucket->locked, TRUE, memory_order_acquire);
}

static void unlock(BoundsBucket *bucket) {
  atomic_store_explicit(&bucket->locked, FALSE, memory_order_release);
}

/* Returns WAYS if the key is absent. */
static int find_way(const BoundsBucket *bucket, NodeKey key) {
  int way = 0;
  while (way < WAYS && (bucket->placed[way] != key.placed || bucket->rest[way] != key.rest))
    way++;
  return way;
}

/* Replaces the position with the fewest empty cells, which is the cheapest to prove again. */
static int claim_way(BoundsBucket *bucket, NodeKey key) {
  int cheapest = 0;
  for (int way = 1; way < WAYS; way++)
    if (bucket->rest[way] < bucket->rest[cheapest])
      cheapest = way;
  bucket->placed[cheapest] = key.placed;
  bucket->rest[cheapest] = key.rest;
  bucket->ranges[cheapest] = SCORE_RANGE_ANY;
  return cheapest;
}

ScoreRange bounds_table_look_up(const BoundsTable *table, NodeKey key) {
  BoundsBucket *bucket = bucket_for(table, key);
  if (!try_lock(bucket))
    return SCORE_RANGE_ANY;
  int way = find_way(bucket, key);
  ScoreRange range = way < WAYS ? bucket->ranges[way] : SCORE_RANGE_ANY;
  unlock(bucket);
  return range;
}

void bounds_table_store(const BoundsTable *table, NodeKey key, ScoreRange range) {
  BoundsBucket *bucket = bucket_for(table, key);
  if (!try_lock(bucket))
    return;
  int way = find_way(bucket, key);
  ScoreRange *known = &bucket->ranges[way < WAYS ? way : claim_way(bucket, key)];
  *known = (ScoreRange){MAX(known->least, range.least), MIN(known->most, range.most)};
  unlock(bucket);
}
