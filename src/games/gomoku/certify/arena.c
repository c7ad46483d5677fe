#include "games/gomoku/certify/arena.h"

#include <sys/mman.h>

enum {
  SPARE_BYTES = 128 << 20,
  SMALL_BYTES = 2 << 20, /* a short search stays within these, and should not pay for huge pages */
  BYTES_PER_BUCKET = 1024,
};

Arena arena_new(gsize memory) {
  gsize bytes = memory + SPARE_BYTES;
  guint buckets = 1U << g_bit_storage(memory / BYTES_PER_BUCKET);
  void *words =
      mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (words == MAP_FAILED)
    g_error("no memory for the certifier");
#ifdef MADV_HUGEPAGE
  madvise((char *)words + SMALL_BYTES, bytes - SMALL_BYTES, MADV_HUGEPAGE);
#endif
  return (Arena){words, bytes / sizeof(guint64), 1, g_new0(guint32, buckets), buckets - 1};
}

void arena_clear(Arena *arena) {
  munmap(arena->words, arena->size * sizeof(guint64));
  g_free(arena->buckets);
}
