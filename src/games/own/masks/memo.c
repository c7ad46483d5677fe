#include "games/own/masks/memo.h"

#include <string.h>

enum { WAYS = 4, FIRST_BUCKETS = 64, GROWTH = 4, ENTRIES_PER_POLL = 1 << 16 };

/* An entry is a head and the planes. The head has, from its low end, the value, the tag and the
 * binary digits of the cost, which are 0 in a free entry. */
enum { TAG_SHIFT = MEMO_VALUE_BITS, WEIGHT_SHIFT = 56 };

struct Memo {
  guint64 *words;
  gsize entry_words, buckets, most_buckets;
  guint64 used, forgotten;
};

Memo *memo_new(guint plane_count, gsize memory) {
  Memo *memo = g_new(Memo, 1);
  gsize entry_words = plane_count + 1;
  /* While it grows for the last time, the old entries are there too. */
  gsize most = memory / (GROWTH + 1) * GROWTH / (WAYS * entry_words * sizeof(guint64));
  gsize buckets = most = CLAMP(most, 1, G_MAXUINT32);
  while (buckets / GROWTH >= FIRST_BUCKETS)
    buckets /= GROWTH;
  *memo = (Memo){g_new0(guint64, buckets * WAYS * entry_words), entry_words, buckets, most};
  return memo;
}

void memo_free(Memo *memo) {
  g_free(memo->words);
  g_free(memo);
}

/* The entry of a key, or else the one of its bucket that is worth least. */
static inline guint64 *locate(const Memo *memo, const Bits *planes, guint tag, gboolean *is_found) {
  gsize count = memo->entry_words - 1;
  guint64 hash = tag * 0xD6E8FEB86659FD93U;
  for (gsize i = 0; i < count; i++) {
    hash = (hash ^ planes[i]) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32;
  }
  hash = hash * 0xD6E8FEB86659FD93U >> 32;
  guint64 *entry = memo->words + (hash * memo->buckets >> 32) * WAYS * memo->entry_words;
  guint64 *least = entry;
  for (guint way = 0; way < WAYS; way++, entry += memo->entry_words) {
    gsize same = 0;
    while (same < count && entry[same + 1] == planes[same])
      same++;
    *is_found = same == count && *entry && (guint8)(*entry >> TAG_SHIFT) == tag;
    if (*is_found || !*entry)
      return entry;
    least = *entry >> WEIGHT_SHIFT < *least >> WEIGHT_SHIFT ? entry : least;
  }
  return least;
}

guint64 memo_find(const Memo *memo, const Masks *key, guint tag) {
  gboolean is_found = FALSE;
  const guint64 *entry = locate(memo, key->planes, tag, &is_found);
  return is_found ? *entry & (((guint64)1 << MEMO_VALUE_BITS) - 1) : 0;
}

static void put(Memo *memo, const Bits *planes, guint64 head) {
  gboolean is_found = FALSE;
  guint64 *entry = locate(memo, planes, (guint8)(head >> TAG_SHIFT), &is_found);
  memo->used += !*entry;
  memo->forgotten += *entry && !is_found;
  if (is_found && *entry >> WEIGHT_SHIFT > head >> WEIGHT_SHIFT)
    head += ((*entry >> WEIGHT_SHIFT) - (head >> WEIGHT_SHIFT)) << WEIGHT_SHIFT;
  *entry = head;
  memcpy(entry + 1, planes, (memo->entry_words - 1) * sizeof *planes);
}

static void grow(Memo *memo, Monitor *monitor) {
  gsize buckets = memo->most_buckets;
  while (buckets / GROWTH > memo->buckets)
    buckets /= GROWTH;
  Memo larger = {g_try_new0(guint64, buckets * WAYS * memo->entry_words), memo->entry_words,
                 buckets, memo->most_buckets};
  if (!larger.words) {
    memo->most_buckets = memo->buckets;
    return;
  }
  for (gsize i = 0; i < memo->buckets * WAYS; i++) {
    const guint64 *entry = memo->words + i * memo->entry_words;
    if (i % ENTRIES_PER_POLL == 0 && monitor && monitor_poll(monitor, 0)) {
      g_free(larger.words);
      return;
    }
    if (*entry)
      put(&larger, entry + 1, *entry);
  }
  g_free(memo->words);
  *memo = larger;
}

void memo_keep(Memo *memo, const Masks *key, guint tag, guint64 value, guint64 cost,
               Monitor *monitor) {
  if (memo->used > memo->buckets * WAYS / 2 && memo->buckets < memo->most_buckets &&
      !(monitor && monitor_stopped(monitor)))
    grow(memo, monitor);
  guint64 weight = (guint64)bits_last(cost | 1) + 1;
  put(memo, key->planes, weight << WEIGHT_SHIFT | (guint64)tag << TAG_SHIFT | value);
}

guint64 memo_turnovers(const Memo *memo) {
  return memo->forgotten / (memo->buckets * WAYS);
}
