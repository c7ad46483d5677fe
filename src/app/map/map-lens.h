/* What a camera does to the zoom and the centre of a map. Main thread only. */
#pragma once

#include "app/widgets/scene-view.h"
#include "figures/map-grid.h"

typedef struct {
  SarrusSceneView *view;
  MapGrid *grid; /* its lesson may be NULL */
} MapLens;

/* Gives the view a camera, and `host` its actions. The lens and the grid must outlive the view. */
void map_lens_init(MapLens *self, SarrusSceneView *view, GtkWidget *host, MapGrid *grid);

/* By cells; rows count downwards. */
void map_lens_pan(MapLens *self, double columns, double rows);
/* Brings a start that is out of sight to the middle. */
void map_lens_reveal(MapLens *self, guint start);
/* The start under a point of the view in pixels, or LESSON_NO_START. */
int map_lens_start_at(MapLens *self, double x, double y);
