/* What one heap is worth, for each size from 0 up. Each entry rests on smaller ones, so a table is
 * filled by one pass, as far as it is asked. Under take=any nothing needs storing. */
#pragma once

#include "games/stones/rules.h"
#include "solve/monitor.h"

typedef enum {
  HEAP_REMOTENESS, /* the moves left when the heap is played alone */
  HEAP_GRUNDY,     /* its Sprague–Grundy value, which holds under last=wins */
} HeapMeasure;

typedef struct HeapTable HeapTable;

/* `settings` must outlive the table. */
HeapTable *heap_table_new(const StonesSettings *settings, HeapMeasure measure);
void heap_table_free(HeapTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeapTable, heap_table_free)

/* Fills the table up to `size`. FALSE if the monitor stopped it; what was filled is kept. */
gboolean heap_table_fill(HeapTable *table, int size, Monitor *monitor);
/* The largest size that is filled; −1 if none. */
int heap_table_reach(const HeapTable *table);

int heap_table_get(const HeapTable *table, int size);

/* For a table of remoteness. Whether the player to move wins; and the least of the best takes, or
 * 0 if there is no move. */
gboolean heap_table_wins(const HeapTable *table, int size);
int heap_table_best_take(const HeapTable *table, int size);
