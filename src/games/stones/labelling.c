#include "games/stones/labelling.h"

#include "games/stones/engine/heap-table.h"

static int largest_heap(const Position *position) {
  int largest = 0;
  for (int heap = 0; heap < stones_settings(position->game)->heap_count; heap++)
    largest = MAX(largest, stones_heaps(position)[heap]);
  return largest;
}

/* Returns how many heaps are labelled, which is less than `length` if the monitor said stop. */
static int label_up_to(Labelling *labelling, HeapTable *table, int length, Monitor *monitor) {
  if (!heap_table_fill(table, length - 1, monitor))
    length = heap_table_reach(table) + 1;
  labelling->wins = g_realloc(labelling->wins, (gsize)length);
  for (int heap = 0; heap < length; heap++)
    labelling->wins[heap] = (guint8)heap_table_wins(table, heap);
  return length;
}

Labelling *label_stones(const Game *game, int most, Monitor *monitor) {
  const StonesSettings *settings = stones_settings(game);
  g_autoptr(HeapTable) table = heap_table_new(settings, HEAP_REMOTENESS);
  Labelling *labelling = g_new(Labelling, 1);
  *labelling = (Labelling){.is_part = settings->heap_count > 1, .heap_of = largest_heap};
  int length = label_up_to(labelling, table, MIN(settings->largest_heap + 1, most), monitor);
  labelling->count = length;
  labelling->is_cut = length <= settings->largest_heap;
  if (settings->takes_any) {
    /* One heap loses, and every larger one can reach it in a move. */
    labelling->period = 1;
    labelling->preperiod = labelling->proved_at = settings->last_loses ? 2 : 1;
    return labelling;
  }
  labelling->takes = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), settings->takes,
                                         (guint)settings->take_count);
  int window = settings->takes[settings->take_count - 1];
  while (!labelling_prove_period(labelling, labelling->wins, length, window) && length < most &&
         !monitor_stopped(monitor))
    length = label_up_to(labelling, table, MIN(2 * MAX(length, window), most), monitor);
  return labelling;
}
