/* The numbers and heaps, or the board, of a position, and sets of them. */
#pragma once

#include "games/own/notation/rulebook.h"

/* The numbers of `start`, and after them the heaps: rising, and none empty; or the board, as
 * tiles.h reads it. It owns nothing. */
typedef struct {
  const gint64 *cells;
  guint length;
} State;

/* Drops the empty heaps of an array of gint64, and sorts the rest. */
void state_tidy(const Rulebook *book, GArray *cells);

static inline State state_of(const GArray *cells) {
  return (State){(const gint64 *)(gconstpointer)cells->data, cells->len};
}

/* Different states, numbered from 0 in the order of their arrival. They never move. */
typedef struct StateTable StateTable;
#define STATE_ABSENT G_MAXUINT32

StateTable *state_table_new(void);
void state_table_free(StateTable *table);
guint32 state_table_count(const StateTable *table);
gsize state_table_bytes(const StateTable *table);
/* `tag` is a part of the key. */
guint32 state_table_find(const StateTable *table, State state, Player tag);
guint32 state_table_add(StateTable *table, State state, Player tag);
/* `tag` may be NULL. */
State state_table_get(const StateTable *table, guint32 number, Player *tag);
