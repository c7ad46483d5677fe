/* Answers that have won, filed by cues, so that a like position finds them again. */
#pragma once

#include "games/gomoku/certify/library.h"

typedef struct {
  Prints prints; /* of the position before the move */
  Answer answer;
  guint32 time;
  gint8 limit;
} Memory;

typedef struct {
  GHashTable *cues; /* a cue to its Memory array, the latest last */
  guint32 time;
  gsize bytes;
} Recall;

void recall_init(Recall *recall);
void recall_clear(Recall *recall);
void recall_add(Recall *recall, const Library *library, guint32 cue, Answer answer);

static inline const GArray *recall_get(const Recall *recall, guint32 cue) {
  return g_hash_table_lookup(recall->cues, GUINT_TO_POINTER(cue));
}
