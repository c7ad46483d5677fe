/* Steers the zoom and the centre of a map in a view. Dragging, scrolling and Alt+arrows pan it;
 * Ctrl+scrolling, pinching, Ctrl++ and Ctrl+− zoom it; Ctrl+0 shows the whole. Main thread only. */
#pragma once

#include "app/widgets/scene-view.h"
#include "figures/map-grid.h"

typedef struct MapCamera MapCamera;

/* The view owns the camera, and `grid` must outlive it; its lesson may be NULL. `host` gets the
 * keys, and the actions "map-camera.zoom-in", "map-camera.zoom-out" and "map-camera.home". */
MapCamera *map_camera_new(SarrusSceneView *view, GtkWidget *host, MapGrid *grid);

/* By cells; rows count downwards. */
void map_camera_pan(MapCamera *self, double columns, double rows);
/* Brings a start that is out of sight to the middle. */
void map_camera_reveal(MapCamera *self, guint start);
/* The start under a point of the view in pixels, or LESSON_NO_START. */
int map_camera_start_at(MapCamera *self, double x, double y);
