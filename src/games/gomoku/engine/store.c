#include "games/gomoku/engine/store.h"

#include <sched.h>
#include <string.h>
#include <sys/mman.h>

#define WORDS(bytes) (((bytes) + sizeof(guint64) - 1) / sizeof(guint64))
#define MOST_WORDS ((gsize)1 << 30) /* so that places of edges fit in 32 bits */

enum {
  FIRST_PAUSE = 1 << 18,
  WORDS_PER_BUCKET = 16,
  /* What one thread may add once the pause is reached. */
  SPARE_WORDS = WORDS(2 * (sizeof(Vertex) + SPOTS * (sizeof(Edge) + sizeof(Stone)))),
  LEAST_WORDS = 1 << 16,
  WORK_LEVELS = 33,
};

static gsize head_words(const Vertex *vertex) {
  return WORDS(sizeof *vertex + vertex->stone_count * sizeof(Stone));
}

static gsize vertex_words(const Vertex *vertex) {
  return head_words(vertex) + WORDS(vertex->count * sizeof(Edge));
}

static const Stone *stones_of(const Vertex *vertex) {
  return (const Stone *)(vertex + 1);
}

static guint64 hash_of(VertexKey key) {
  return key.field->hash << 2 | (guint64)key.attacker << 1 | (key.is_attackers_turn ? 1 : 0);
}

static guint64 *map_words(const Store *store) {
  gsize bytes = (store->size + store->spare) * sizeof(guint64);
  void *words =
      mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (words == MAP_FAILED)
    return NULL;
#ifdef MADV_HUGEPAGE
  /* Short searches stay in the first pages, and should not pay for a huge one. */
  gsize start = FIRST_PAUSE * sizeof(guint64);
  if (bytes > start)
    madvise((char *)words + start, bytes - start, MADV_HUGEPAGE);
#endif
  return words;
}

static void unmap_words(const Store *store) {
  munmap(store->words, (store->size + store->spare) * sizeof(guint64));
}

static void make_buckets(Store *store) {
  guint count = 1U << (g_bit_storage(store->pause / WORDS_PER_BUCKET) - 1);
  store->buckets = g_malloc0_n(count, sizeof *store->buckets);
  store->bucket_mask = count - 1;
}

Store *store_new(gsize memory, guint threads) {
  Store *store = g_new0(Store, 1);
  store->spare = threads * (gsize)SPARE_WORDS;
  /* Tidying copies up to a third of it, and the buckets take a little. */
  store->size = CLAMP(memory / sizeof(guint64) / 10 * 7, LEAST_WORDS, MOST_WORDS);
  while (!(store->words = map_words(store))) {
    if (store->size <= LEAST_WORDS)
      g_error("no memory for the prover");
    store->size /= 2;
  }
  store_clear(store);
  return store;
}

void store_free(Store *store) {
  unmap_words(store);
  g_free((gpointer)store->buckets);
  g_free(store);
}

void store_clear(Store *store) {
  g_free((gpointer)store->buckets);
  store->used = 1;
  store->pause = MIN(store->size, FIRST_PAUSE);
  make_buckets(store);
}

static _Atomic VertexId *bucket_of(const Store *store, guint64 hash) {
  return &store->buckets[hash & store->bucket_mask];
}

static void link_vertex(Store *store, VertexId id) {
  Vertex *vertex = store_vertex(store, id);
  _Atomic VertexId *bucket = bucket_of(store, vertex->hash);
  VertexId first = atomic_load(bucket);
  do
    vertex->next = first;
  while (!atomic_compare_exchange_weak(bucket, &first, id));
}

VertexId store_find(const Store *store, VertexKey key) {
  guint64 hash = hash_of(key);
  VertexId id = atomic_load_explicit(bucket_of(store, hash), memory_order_acquire);
  while (id) {
    const Vertex *vertex = store_vertex(store, id);
    if (vertex->hash == hash &&
        field_has_exactly(key.field, stones_of(vertex), vertex->stone_count))
      break;
    id = vertex->next;
  }
  return id;
}

static guint32 take_words(Store *store, gsize count) {
  return (guint32)atomic_fetch_add_explicit(&store->used, count, memory_order_relaxed);
}

static VertexId insert(Store *store, const Vertex *head, const Stone *stones, const Edge *edges) {
  VertexId id = take_words(store, vertex_words(head));
  Vertex *vertex = memcpy(store_vertex(store, id), head, sizeof *head);
  memcpy(vertex + 1, stones, head->stone_count * sizeof *stones);
  vertex->edges = 2 * (id + (guint32)head_words(head));
  memcpy(store_edges(store, vertex), edges, head->count * sizeof *edges);
  link_vertex(store, id);
  return id;
}

VertexId store_add(Store *store, VertexKey key, Vertex *draft, const Edge *edges) {
  draft->hash = hash_of(key);
  draft->stone_count = (guint16)key.field->stone_count;
  return insert(store, draft, key.field->stones, edges);
}

void store_append_edges(Store *store, Vertex *vertex, const Edge *edges, guint count) {
  const Edge *old = store_edges(store, vertex);
  vertex->edges = 2 * take_words(store, WORDS((vertex->count + count) * sizeof *edges));
  memcpy(store_edges(store, vertex), old, vertex->count * sizeof *edges);
  memcpy(store_edges(store, vertex) + vertex->count, edges, count * sizeof *edges);
  vertex->count = (guint16)(vertex->count + count);
}

void vertex_wait_for_lock(Vertex *vertex) {
  while (atomic_exchange_explicit(&vertex->is_locked, TRUE, memory_order_acquire))
    sched_yield();
}

static void grow_buckets(Store *store) {
  _Atomic VertexId *old = store->buckets;
  guint old_mask = store->bucket_mask;
  store->pause = MIN(store->size, 8 * store->pause);
  make_buckets(store);
  for (guint i = 0; i <= old_mask; i++)
    for (VertexId id = old[i], next; id; id = next) {
      next = store_vertex(store, id)->next;
      link_vertex(store, id);
    }
  g_free((gpointer)old);
}

/* The least work that a vertex must have taken for all such to fit in an eighth of the store. */
static guint64 work_worth_keeping(const Store *store) {
  gsize words[WORK_LEVELS] = {0}, kept = 0;
  for (guint i = 0; i <= store->bucket_mask; i++)
    for (VertexId id = store->buckets[i]; id; id = store_vertex(store, id)->next) {
      const Vertex *vertex = store_vertex(store, id);
      words[g_bit_storage(vertex->work)] += vertex_words(vertex);
    }
  int level = WORK_LEVELS - 1;
  while (level > 1 && (kept += words[level]) <= store->size / 8)
    level--;
  return (guint64)1 << level;
}

typedef struct {
  Store from, *to;
  guint64 least_work;
  gboolean is_full;
} Rescue;

/* Proofs are kept whole. A vertex that has moved is left locked, with its new place in `edges`. */
static VertexId rescue_vertex(Rescue *rescue, VertexId id) {
  Vertex *old = store_vertex(&rescue->from, id);
  if (old->is_locked)
    return old->edges;
  rescue->is_full |= rescue->to->used > rescue->to->size / 3;
  if (rescue->is_full)
    return 0;
  VertexId moved = insert(rescue->to, old, stones_of(old), store_edges(&rescue->from, old));
  old->is_locked = TRUE;
  old->edges = moved;
  Edge *edges = store_edges(rescue->to, store_vertex(rescue->to, moved));
  for (Edge *edge = edges; edge < edges + old->count; edge++) {
    if (!edge_child(edge))
      continue;
    Vertex *child = store_vertex(&rescue->from, edge->child);
    ProofNumbers numbers = vertex_numbers(child);
    edge->proof = numbers.proof;
    edge->disproof = numbers.disproof;
    gboolean stays = numbers_are_proved(numbers) || child->work >= rescue->least_work;
    edge->child = stays ? rescue_vertex(rescue, edge->child) : 0;
  }
  return moved;
}

static void forget_small_work(Store *store) {
  guint64 *fresh = map_words(store);
  if (!fresh) {
    store_clear(store);
    return;
  }
  Rescue rescue = {.to = store, .least_work = work_worth_keeping(store)};
  memcpy(&rescue.from, store, sizeof *store);
  store->words = fresh;
  store->used = 1;
  make_buckets(store);
  for (guint i = 0; i <= rescue.from.bucket_mask; i++)
    for (VertexId id = rescue.from.buckets[i]; id; id = store_vertex(&rescue.from, id)->next)
      if (store_vertex(&rescue.from, id)->work >= rescue.least_work)
        rescue_vertex(&rescue, id);
  unmap_words(&rescue.from);
  g_free((gpointer)rescue.from.buckets);
  if (rescue.is_full)
    store_clear(store);
}

void store_tidy(Store *store) {
  if (store->pause < store->size)
    grow_buckets(store);
  else
    forget_small_work(store);
}
