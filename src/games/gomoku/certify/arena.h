/* A block of memory that is filled from its start, and takes only what is filled. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 *words;
  gsize size, used; /* in words; place 0 is never given out */
  guint32 *buckets; /* for a hash table of places */
  guint bucket_mask;
} Arena;

/* The caller sees to it that about `memory` bytes are filled at most: there is some room to spare.
 */
Arena arena_new(gsize memory);
void arena_clear(Arena *arena);

static inline guint32 *arena_bucket(const Arena *arena, guint64 hash) {
  return &arena->buckets[hash & arena->bucket_mask];
}
