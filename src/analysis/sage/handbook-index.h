/* A handbook's entries in the order in which a player looks them up: by the number of the move,
 * then by the moves played. An entry that several openings lead to stands under each of them. */
#pragma once

#include "analysis/sage/handbook.h"

typedef struct {
  Line *line; /* from the origin to the position */
  Move answer;
  guint opening; /* how many moves of the line reach to the opponent's first reply */
  char *key;     /* what it is sorted by */
} IndexEntry;

typedef struct {
  GArray *entries; /* IndexEntry */
  /* Every position of an entry is listed under each opening and move number that it can have, up
   * to symmetry. If not, a player may have to look further. */
  gboolean is_thorough;
} HandbookIndex;

/* It plays the trial's strategy, which is the handbook's, from the trial's start. Fails past
 * HANDBOOK_MOST_MOVES. */
HandbookIndex *handbook_index_new(const Handbook *handbook, const Trial *trial, GError **error);
/* For a game in which a position is a few numbers, however it was reached: each entry once, sorted
 * by its key, which is the position as `name` writes it. */
HandbookIndex *handbook_index_by_position(const Handbook *handbook,
                                          char *(*name)(const Position *position), GError **error);
void handbook_index_free(HandbookIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HandbookIndex, handbook_index_free)

static inline const IndexEntry *handbook_index_entry(const HandbookIndex *index, guint place) {
  return &g_array_index(index->entries, IndexEntry, place);
}
