#include "games/own/engine/state.h"

#include <string.h>

enum { BLOCK_CELLS = 1 << 12, FIRST_SLOTS = 64 };

/* By insertion, since a move disturbs only a few heaps. */
void state_tidy(const Rulebook *book, GArray *cells) {
  gint64 *cell = (gint64 *)(gpointer)cells->data;
  guint length = book->number_count;
  for (guint from = length; from < cells->len; from++) {
    gint64 heap = cell[from];
    if (heap == 0)
      continue;
    guint to = length++;
    for (; to > book->number_count && cell[to - 1] > heap; to--)
      cell[to] = cell[to - 1];
    cell[to] = heap;
  }
  g_array_set_size(cells, length);
}

struct StateTable {
  GPtrArray
      *entries; /* each points into a block, at twice the length plus the tag, and the cells */
  GPtrArray *blocks;
  gint64 *free_cells;
  gsize free_count, block_bytes;
  guint32 *slots; /* 1 + the number of an entry, or 0; at most half are in use */
  gsize slot_count;
};

StateTable *state_table_new(void) {
  StateTable *table = g_new(StateTable, 1);
  *table = (StateTable){g_ptr_array_new(), g_ptr_array_new_with_free_func(g_free),
                        .slots = g_new0(guint32, FIRST_SLOTS), .slot_count = FIRST_SLOTS};
  return table;
}

void state_table_free(StateTable *table) {
  g_ptr_array_unref(table->entries);
  g_ptr_array_unref(table->blocks);
  g_free(table->slots);
  g_free(table);
}

guint32 state_table_count(const StateTable *table) {
  return table->entries->len;
}

gsize state_table_bytes(const StateTable *table) {
  return table->block_bytes + table->slot_count * (sizeof(guint32) + sizeof(gpointer));
}

State state_table_get(const StateTable *table, guint32 number, Player *tag) {
  const gint64 *entry = table->entries->pdata[number];
  if (tag)
    *tag = (Player)(entry[0] % 2);
  return (State){entry + 1, (guint)(entry[0] / 2)};
}

static guint32 *find_slot(const StateTable *table, State state, Player tag) {
  gint64 head = 2 * (gint64)state.length + tag;
  guint64 hash = (guint64)head;
  for (guint i = 0; i < state.length; i++) {
    hash = (hash + (guint64)state.cells[i]) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    hash ^= hash >> 29;
  }
  for (;; hash++) {
    guint32 *slot = &table->slots[hash & (table->slot_count - 1)];
    const gint64 *entry = *slot ? table->entries->pdata[*slot - 1] : NULL;
    if (!entry || (entry[0] == head && (state.length == 0 || !memcmp(entry + 1, state.cells,
                                                                     state.length * sizeof head))))
      return slot;
  }
}

guint32 state_table_find(const StateTable *table, State state, Player tag) {
  return *find_slot(table, state, tag) - 1;
}

static void grow(StateTable *table) {
  g_free(table->slots);
  table->slot_count *= 2;
  table->slots = g_new0(guint32, table->slot_count);
  for (guint32 i = 0; i < table->entries->len; i++) {
    Player tag = PLAYER_FIRST;
    State state = state_table_get(table, i, &tag);
    *find_slot(table, state, tag) = i + 1;
  }
}

guint32 state_table_add(StateTable *table, State state, Player tag) {
  guint32 *slot = find_slot(table, state, tag);
  if (*slot)
    return *slot - 1;
  gsize size = state.length + 1;
  if (table->free_count < size) {
    table->free_count = MAX(size, BLOCK_CELLS);
    table->free_cells = g_new(gint64, table->free_count);
    table->block_bytes += table->free_count * sizeof(gint64);
    g_ptr_array_add(table->blocks, table->free_cells);
  }
  table->free_cells[0] = 2 * (gint64)state.length + tag;
  for (guint i = 0; i < state.length; i++)
    table->free_cells[i + 1] = state.cells[i];
  g_ptr_array_add(table->entries, table->free_cells);
  table->free_cells += size;
  table->free_count -= size;
  *slot = table->entries->len;
  if (2 * (gsize)table->entries->len > table->slot_count)
    grow(table);
  return table->entries->len - 1;
}
