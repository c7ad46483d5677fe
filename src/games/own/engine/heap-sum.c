#include "games/own/engine/heap-sum.h"

#include <string.h>

enum { MOST_PUT_OFF = 8, SPLITS_PER_LOOK = 128, FIRST_SORTED_HEAP = 256, MOST_SORTED_ROOM = 2048 };

/* The moves that split a heap into two parts of one sum, by their smaller part. */
typedef struct {
  gint64 sum, least, most;
} Splits;

struct HeapSum {
  const Mover *owner;
  Mover mover;    /* of its own, since a table may grow while the owner lists moves */
  GArray *values; /* guint32, by heap */
  gint64 most_heap;
  guint8 *seen;
  gsize room; /* a power of two above every value */
  Splits put_off[MOST_PUT_OFF];
  guint put_off_count;
  /* A value is common if it has an odd number of the mask's bits, so two common values never add up
   * to a common one. In many games some mask leaves few heaps with the other, rare, values. */
  guint32 mask;
  GArray *rare; /* guint32, those heaps; none without a mask */
};

HeapSum *heap_sum_new(const Mover *mover, gsize memory) {
  const Rulebook *book = mover->book;
  if (!book->has_heaps || book->number_count || book->ending_count || mover->is_partisan ||
      book->stuck != END_LOSE)
    return NULL;
  HeapSum *sum = g_new(HeapSum, 1);
  *sum = (HeapSum){mover,
                   *mover,
                   g_array_new(FALSE, TRUE, sizeof(guint32)),
                   (gint64)MIN(memory / (3 * sizeof(guint32)), G_MAXINT32 / 4),
                   g_malloc(2),
                   1};
  sum->rare = g_array_new(FALSE, FALSE, sizeof(guint32));
  g_array_set_size(sum->values, 1);
  return sum;
}

void heap_sum_free(HeapSum *sum) {
  g_array_unref(sum->values);
  g_array_unref(sum->rare);
  g_free(sum->seen);
  g_free(sum);
}

static gboolean is_common(guint32 value, guint32 mask) {
  return __builtin_parity(value & mask);
}

/* Takes the mask that leaves the fewest rare heaps, if they are few enough to be worth a list. */
static void choose_mask(HeapSum *sum) {
  const guint32 *values = (const guint32 *)(gconstpointer)sum->values->data;
  guint32 room = sum->room <= MOST_SORTED_ROOM ? (guint32)sum->room : 0;
  guint32 counts[MOST_SORTED_ROOM] = {0}, fewest = sum->values->len / 4;
  for (guint32 heap = 0; room && heap < sum->values->len; heap++)
    counts[values[heap]]++;
  sum->mask = 0;
  for (guint32 mask = 1; mask < room; mask++) {
    guint32 rare = 0;
    for (guint32 value = 0; value < room && rare < fewest; value++)
      rare += is_common(value, mask) ? 0 : counts[value];
    sum->mask = rare < fewest ? mask : sum->mask;
    fewest = MIN(fewest, rare);
  }
  g_array_set_size(sum->rare, 0);
  for (guint32 heap = 0; sum->mask && heap < sum->values->len; heap++)
    if (!is_common(values[heap], sum->mask))
      g_array_append_val(sum->rare, heap);
}

static void see_splits(HeapSum *sum, const guint32 *values, Splits splits) {
  guint8 *seen = sum->seen;
  const guint32 *small = values + splits.least, *large = values + splits.sum - splits.least;
  gint64 count = splits.most - splits.least + 1, i = 0;
  for (; i + 4 <= count; i += 4) {
    guint32 a = small[i] ^ large[-i], b = small[i + 1] ^ large[-i - 1];
    guint32 c = small[i + 2] ^ large[-i - 2], d = small[i + 3] ^ large[-i - 3];
    seen[a] = seen[b] = seen[c] = seen[d] = TRUE;
  }
  for (; i < count; i++)
    seen[small[i] ^ large[-i]] = TRUE;
}

static void see_rare_splits(HeapSum *sum, const guint32 *values, Splits splits) {
  const guint32 *rare = (const guint32 *)(gconstpointer)sum->rare->data;
  guint8 *seen = sum->seen;
  for (guint i = 0, count = sum->rare->len; i < count; i++) {
    gint64 other = splits.sum - rare[i], smaller = MIN(other, rare[i]);
    if (smaller >= splits.least && smaller <= splits.most)
      seen[values[rare[i]] ^ values[other]] = TRUE;
  }
}

/* Splitting off i and splitting off all but i is the same move, so half of them are enough. */
static void put_off_splits(HeapSum *sum, const guint32 *values, const MoveRun *run) {
  gint64 whole = run->pieces[0].at + run->pieces[1].at;
  gint64 first = run->pieces[run->pieces[0].step < 0].at, last = first + run->count - 1;
  Splits splits = {whole, MIN(first, whole - last), MIN(MIN(last, whole - first), whole / 2)};
  for (const Splits *old = sum->put_off; old < sum->put_off + sum->put_off_count; old++)
    if (whole == old->sum && splits.least >= old->least && splits.most <= old->most)
      return;
  if (sum->put_off_count < MOST_PUT_OFF && run->count > sum->rare->len)
    sum->put_off[sum->put_off_count++] = splits;
  else
    see_splits(sum, values, splits);
}

/* Once the splits with a rare part are seen, the others can add only rare values. So the search
 * ends as soon as the least value that is missing is a common one. */
static guint32 find_least_missing(HeapSum *sum) {
  const guint32 *values = (const guint32 *)(gconstpointer)sum->values->data;
  for (guint i = 0; i < sum->put_off_count; i++)
    see_rare_splits(sum, values, sum->put_off[i]);
  guint32 value = (guint32)strlen((const char *)sum->seen);
  gboolean has_more = TRUE;
  while (has_more && !is_common(value, sum->mask)) {
    has_more = FALSE;
    for (Splits *left = sum->put_off; left < sum->put_off + sum->put_off_count; left++) {
      gint64 most = sum->mask ? MIN(left->most, left->least + SPLITS_PER_LOOK - 1) : left->most;
      see_splits(sum, values, (Splits){left->sum, left->least, most});
      left->least = most + 1;
      has_more |= most < left->most;
    }
    value += (guint32)strlen((const char *)sum->seen + value);
  }
  return value;
}

static gboolean see_run(gpointer data, const MoveRun *run) {
  HeapSum *sum = data;
  const guint32 *values = (const guint32 *)(gconstpointer)sum->values->data;
  const Linear *pieces = run->pieces;
  guint count = run->line->piece_count;
  gboolean moves = FALSE;
  if (run->trouble || count == 0)
    return FALSE;
  for (guint i = 0; i < count; i++) {
    if (MAX(pieces[i].at, linear_at(pieces[i], run->count - 1)) >= sum->values->len)
      return FALSE;
    moves |= pieces[i].step != 0;
  }
  if (count == 2 && (pieces[0].step == 1 || pieces[0].step == -1) &&
      pieces[1].step == -pieces[0].step) {
    put_off_splits(sum, values, run);
    return mover_spend(&sum->mover, (guint64)run->count / 64);
  }
  gint64 different = moves ? run->count : 1;
  for (gint64 t = 0; t < different; t++) {
    guint32 value = 0;
    for (guint i = 0; i < count; i++)
      value ^= values[pieces[i].at + pieces[i].step * t];
    sum->seen[value] = TRUE;
  }
  return mover_spend(&sum->mover, (guint64)different / 16);
}

static gboolean add_heap(HeapSum *sum) {
  gint64 heap = sum->values->len;
  memset(sum->seen, 0, sum->room + 1);
  sum->put_off_count = 0;
  if (heap >= FIRST_SORTED_HEAP && (heap & (heap - 1)) == 0)
    choose_mask(sum);
  if (!mover_visit_runs(&sum->mover, (State){&heap, 1}, PLAYER_FIRST, see_run, sum))
    return FALSE;
  guint32 value = find_least_missing(sum);
  g_array_append_val(sum->values, value);
  if (sum->mask && !is_common(value, sum->mask))
    g_array_append_vals(sum->rare, &(guint32){(guint32)heap}, 1);
  if (value == sum->room) {
    sum->room *= 2;
    sum->seen = g_realloc(sum->seen, sum->room + 1);
  }
  return TRUE;
}

void heap_sum_cover(HeapSum *sum, State state) {
  gint64 largest = state.length ? state.cells[state.length - 1] : 0;
  sum->mover.monitor = sum->owner->monitor;
  sum->mover.is_stopped = sum->mover.monitor && monitor_stopped(sum->mover.monitor);
  while (largest <= sum->most_heap && sum->values->len <= largest && mover_spend(&sum->mover, 1))
    if (!add_heap(sum) && !sum->mover.is_stopped)
      sum->most_heap = sum->values->len - 1;
}

Label heap_sum_label(const HeapSum *sum, State state) {
  guint32 value = 0;
  for (guint i = 0; i < state.length; i++) {
    if (state.cells[i] >= sum->values->len)
      return LABEL_UNKNOWN;
    value ^= g_array_index(sum->values, guint32, state.cells[i]);
  }
  Distance some = {0, SOMETIME}, never = {NEVER, NEVER};
  return (Label){value ? some : never, value ? never : some, (gint32)value};
}
