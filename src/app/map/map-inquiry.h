/* A question about a chart, and its answer. Threads share it, but only one fills it in. */
#pragma once

#include "analysis/map-answers.h"
#include "app/map/map-work.h"

typedef struct {
  Chart *chart;
  MapQuestion question;

  /* Its starts come column by column, which is the order of their names. */
  MapAnswers *answers;
  GBytes *found; /* for each start of the map, whether it answers yes */
  gint64 least[MAP_MOST_RANGES], greatest[MAP_MOST_RANGES]; /* of those */
  Reason *reason;                                           /* of the first where a claim fails */
  GError *error;
} MapInquiry;

/* It copies the claim. */
MapInquiry *map_inquiry_new(const Chart *chart, MapQuestion question);
MapInquiry *map_inquiry_ref(MapInquiry *inquiry);
void map_inquiry_unref(MapInquiry *inquiry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapInquiry, map_inquiry_unref)

/* Reads the chart's labels, and solves only if they do not tell. Keep it off the main thread. */
void map_inquiry_answer(MapInquiry *inquiry, Monitor *monitor);
