#include "games/stones/engine/heap-table.h"

enum { LOOKUPS_PER_POLL = 1 << 18 };

struct HeapTable {
  const StonesSettings *settings;
  HeapMeasure measure;
  int *values;
  int filled;
  int seen_from[STONES_MOST_TAKES +
                2]; /* for each Grundy value, the last size that could reach it */
};

HeapTable *heap_table_new(const StonesSettings *settings, HeapMeasure measure) {
  HeapTable *table = g_new0(HeapTable, 1);
  table->settings = settings;
  table->measure = measure;
  return table;
}

void heap_table_free(HeapTable *table) {
  g_free(table->values);
  g_free(table);
}

/* The length of the game tells who makes the last move, and so who wins. */
static gboolean mover_wins(const StonesSettings *settings, int remoteness) {
  return (remoteness & 1) != settings->last_loses;
}

static int find_remoteness(const HeapTable *table, int size, int takes) {
  int quickest_win = G_MAXINT, longest = -1;
  for (int i = 0; i < takes; i++) {
    int next = table->values[size - table->settings->takes[i]];
    quickest_win = MIN(quickest_win, mover_wins(table->settings, next) ? G_MAXINT : next);
    longest = MAX(longest, next);
  }
  return (quickest_win < G_MAXINT ? quickest_win : longest) + 1;
}

static int find_grundy(HeapTable *table, int size, int takes) {
  for (int i = 0; i < takes; i++)
    table->seen_from[table->values[size - table->settings->takes[i]]] = size;
  int least_missing = 0;
  while (takes > 0 && table->seen_from[least_missing] == size)
    least_missing++;
  return least_missing;
}

gboolean heap_table_fill(HeapTable *table, int size, Monitor *monitor) {
  if (size <= heap_table_reach(table))
    return TRUE;
  const StonesSettings *settings = table->settings;
  int stride = LOOKUPS_PER_POLL / settings->take_count;
  int takes = stones_count_takes(settings, table->filled - 1);
  table->values = g_renew(int, table->values, (gsize)size + 1);
  while (table->filled <= size) {
    int from = table->filled, end = MIN(from + stride, size + 1);
    for (int at = from; at < end; at++) {
      takes += takes < settings->take_count && settings->takes[takes] == at;
      table->values[at] = table->measure == HEAP_GRUNDY ? find_grundy(table, at, takes)
                                                        : find_remoteness(table, at, takes);
    }
    table->filled = end;
    if (monitor_poll(monitor, (guint64)(end - from)))
      break;
  }
  return table->filled > size;
}

int heap_table_reach(const HeapTable *table) {
  return table->settings->takes_any ? G_MAXINT : table->filled - 1;
}

int heap_table_get(const HeapTable *table, int size) {
  if (!table->settings->takes_any)
    return table->values[size];
  /* The winner takes all at once, or all but one if the last move loses. */
  return table->measure == HEAP_GRUNDY ? size : MIN(size, table->settings->last_loses ? 2 : 1);
}

gboolean heap_table_wins(const HeapTable *table, int size) {
  return mover_wins(table->settings, heap_table_get(table, size));
}

int heap_table_best_take(const HeapTable *table, int size) {
  const StonesSettings *settings = table->settings;
  if (settings->takes_any)
    return settings->last_loses && size > 1 ? size - 1 : size;
  for (int i = 0; i < settings->take_count && settings->takes[i] <= size; i++)
    if (table->values[size - settings->takes[i]] == table->values[size] - 1)
      return settings->takes[i];
  return 0;
}
