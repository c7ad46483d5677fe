#include "app/map/map-lens.h"

#include <math.h>

#include "app/widgets/camera.h"
#include "app/widgets/text-scale.h"

#define ZOOM_STEP 1.5

static Rect view_box(const MapLens *self) {
  GtkWidget *view = GTK_WIDGET(self->view);
  return (Rect){0, 0, gtk_widget_get_width(view) / text_scale(),
                gtk_widget_get_height(view) / text_scale()};
}

static GridLayout layout(const MapLens *self) {
  return map_grid_layout(self->grid, view_box(self));
}

static double keep_within(double centre, int shown, int whole) {
  return CLAMP(centre, shown / 2.0, whole - shown / 2.0);
}

void map_lens_pan(MapLens *self, double columns, double rows) {
  if (!self->grid->lesson)
    return;
  GridLayout at = layout(self);
  Point *centre = &self->grid->centre;
  centre->x = keep_within(centre->x, at.columns_shown, at.columns) + columns;
  centre->y = keep_within(centre->y, at.rows_shown, at.rows) + rows;
  sarrus_scene_view_refresh(self->view);
}

void map_lens_reveal(MapLens *self, guint start) {
  GridLayout at = layout(self);
  Point place = map_grid_place(self->grid, start);
  if (!rect_contains((Rect){at.left, at.top, at.columns_shown, at.rows_shown}, place))
    self->grid->centre = place;
}

int map_lens_start_at(MapLens *self, double x, double y) {
  Point point = {x / text_scale(), y / text_scale()};
  return self->grid->lesson ? map_grid_start_at(self->grid, view_box(self), point)
                            : LESSON_NO_START;
}

static double lens_stride(gpointer data) {
  const MapLens *self = data;
  return self->grid->lesson ? layout(self).cell * text_scale() : 0;
}

static void lens_pan(gpointer data, int across, int down) {
  map_lens_pan(data, across, down);
}

/* The start under the pointer, or else the chosen one, stays where it is on the screen. */
static void lens_zoom(gpointer data, double steps, const Point *pointer) {
  MapLens *self = data;
  MapGrid *grid = self->grid;
  if (!grid->lesson || (steps > 0 && layout(self).is_closest))
    return;
  int anchor = pointer ? map_lens_start_at(self, pointer->x, pointer->y) : grid->chosen;
  map_lens_pan(self, 0, 0);
  double old_cell = layout(self).cell;
  Point fixed = anchor == LESSON_NO_START ? grid->centre : map_grid_place(grid, anchor);
  grid->zoom = MAX(grid->zoom * pow(ZOOM_STEP, steps), 1);
  double scale = old_cell / layout(self).cell;
  grid->centre = (Point){fixed.x + (grid->centre.x - fixed.x) * scale,
                         fixed.y + (grid->centre.y - fixed.y) * scale};
}

static void lens_home(gpointer data) {
  MapLens *self = data;
  self->grid->zoom = 1;
  sarrus_scene_view_refresh(self->view);
}

void map_lens_init(MapLens *self, SarrusSceneView *view, GtkWidget *host, MapGrid *grid) {
  static const Lens lens = {lens_stride, lens_pan, lens_zoom, lens_home, ZOOM_STEP, 36};
  *self = (MapLens){view, grid};
  sarrus_scene_view_set_draggable(view, TRUE);
  camera_new(view, host, &lens, self);
}
