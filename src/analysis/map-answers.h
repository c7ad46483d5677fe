/* What the labels of a map add up to under a question. Nothing here solves. */
#pragma once

#include "analysis/map.h"

enum { MAP_MOST_LISTED = 10000 };

/* It passes over the starts that an ending line has finished. Starts are indices into the map. */
typedef struct {
  guint64 count, unknown; /* of the starts that answer yes, and of those not proved */
  GArray *found;          /* guint64: the first MAP_MOST_LISTED that answer yes */
  guint64 last_found;
  gboolean has_refusal;
  guint64 first_refusal; /* that answers no: a counterexample to a claim */
  MapLabel refusing;     /* its label */
  gboolean has_gap;      /* a start before it is not proved */
} MapAnswers;

MapAnswers *map_answers_new(void);
void map_answers_free(MapAnswers *answers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapAnswers, map_answers_free)

/* For MapRequest.take, with MapAnswers as its data. */
void map_answers_take(gpointer data, guint64 first, const MapLabel *labels, guint count);

/* What a label tells by itself, which is nothing of an unlucky move or a claim. */
MapAnswer map_label_answer(MapLabel label, MapQuestion question);

/* Reads a name such as "loses" or "wins-on-2". */
gboolean map_question_read(const char *name, MapQuestion *question, GError **error);
/* A translated clause, such as "the player to move loses". Not for a claim. */
char *map_question_describe(MapQuestion question);
