/* A map as the Map page keeps it. Once it is labelled it never changes, and threads share it. */
#pragma once

#include "analysis/pattern.h"
#include "figures/map-grid.h"

typedef struct {
  Lesson lesson; /* of the members below */
  Game *game;
  MapRange ranges[MAP_MOST_RANGES];
  MapLabel *labels;
  GridShow show;
  guint unknown; /* how many starts are not proved */
  gboolean has_draws, has_finished;
  gboolean is_partisan;
  gboolean was_stopped;
  GError *fault; /* why it has no labels */
} Chart;

/* It has no ranges yet. */
Chart *chart_new(const Game *game);
Chart *chart_ref(const Chart *chart);
void chart_unref(Chart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chart, chart_unref)

/* Translated: "Petya", "the first player" where the two differ, or else NULL, since a label then
 * holds for whoever is to move. */
const char *chart_mover(const Chart *chart);

/* These take time, and threads from the window's budget. */
void chart_label(Chart *chart, Monitor *monitor);
gboolean chart_sweep(const Chart *chart, MapRequest request, Monitor *monitor, GError **error);
Pattern *chart_pattern(const Chart *chart, Monitor *monitor);
Reason *chart_reason(const Chart *chart, guint start, ReasonKind kind, Monitor *monitor);
