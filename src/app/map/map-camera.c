#include "app/map/map-camera.h"

#include <math.h>

#include "app/widgets/text-scale.h"

#define ZOOM_STEP 1.5
#define PAN_STEP 48.0  /* units of the scene for a key or a notch of the wheel */
#define LEAST_DRAG 8.0 /* a hand that slips by fewer pixels is still clicking */

struct MapCamera {
  SarrusSceneView *view;
  MapGrid *grid;
  Point pointer, dragged; /* in pixels */
  double pinched;
};

static Rect view_box(const MapCamera *self) {
  GtkWidget *view = GTK_WIDGET(self->view);
  return (Rect){0, 0, gtk_widget_get_width(view) / text_scale(),
                gtk_widget_get_height(view) / text_scale()};
}

static GridLayout layout(const MapCamera *self) {
  return map_grid_layout(self->grid, view_box(self));
}

static double keep_within(double centre, int shown, int whole) {
  return CLAMP(centre, shown / 2.0, whole - shown / 2.0);
}

void map_camera_pan(MapCamera *self, double columns, double rows) {
  if (!self->grid->lesson)
    return;
  GridLayout at = layout(self);
  Point *centre = &self->grid->centre;
  centre->x = keep_within(centre->x, at.columns_shown, at.columns) + columns;
  centre->y = keep_within(centre->y, at.rows_shown, at.rows) + rows;
  sarrus_scene_view_refresh(self->view);
}

static void pan_by_units(MapCamera *self, double x, double y) {
  double cell = self->grid->lesson ? layout(self).cell : 1;
  map_camera_pan(self, x / cell, y / cell);
}

void map_camera_reveal(MapCamera *self, guint start) {
  GridLayout at = layout(self);
  Point place = map_grid_place(self->grid, start);
  if (!rect_contains((Rect){at.left, at.top, at.columns_shown, at.rows_shown}, place))
    self->grid->centre = place;
}

int map_camera_start_at(MapCamera *self, double x, double y) {
  Point point = {x / text_scale(), y / text_scale()};
  return self->grid->lesson ? map_grid_start_at(self->grid, view_box(self), point)
                            : LESSON_NO_START;
}

/* The start `anchor`, if it is one, stays where it is on the screen. */
static void zoom(MapCamera *self, double factor, int anchor) {
  MapGrid *grid = self->grid;
  if (!grid->lesson || (factor > 1 && layout(self).is_closest))
    return;
  map_camera_pan(self, 0, 0);
  double old_cell = layout(self).cell;
  Point fixed = anchor == LESSON_NO_START ? grid->centre : map_grid_place(grid, anchor);
  grid->zoom = MAX(grid->zoom * factor, 1);
  double scale = old_cell / layout(self).cell;
  grid->centre = (Point){fixed.x + (grid->centre.x - fixed.x) * scale,
                         fixed.y + (grid->centre.y - fixed.y) * scale};
}

static void zoom_at_pointer(MapCamera *self, double factor) {
  zoom(self, factor, map_camera_start_at(self, self->pointer.x, self->pointer.y));
}

static void on_action(GSimpleAction *action, GVariant *parameter, gpointer data) {
  MapCamera *self = data;
  const char *name = g_action_get_name(G_ACTION(action));
  double out = g_str_equal(name, "home") ? 0 : 1 / ZOOM_STEP;
  zoom(self, g_str_equal(name, "zoom-in") ? ZOOM_STEP : out, self->grid->chosen);
}

static gboolean on_pan_key(GtkWidget *widget, GVariant *step, gpointer data) {
  int across = 0, down = 0;
  g_variant_get(step, "(ii)", &across, &down);
  pan_by_units(data, PAN_STEP * across, PAN_STEP * down);
  return TRUE;
}

static void on_motion(MapCamera *self, double x, double y) {
  self->pointer = (Point){x, y};
}

static gboolean on_scroll(MapCamera *self, double dx, double dy,
                          GtkEventControllerScroll *controller) {
  GdkModifierType keys =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
  gboolean in_pixels = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE;
  double unit = in_pixels ? 1 : PAN_STEP;
  if (keys & GDK_CONTROL_MASK)
    zoom_at_pointer(self, pow(ZOOM_STEP, -dy * unit / PAN_STEP));
  else if (keys & GDK_SHIFT_MASK)
    pan_by_units(self, dy * unit, dx * unit);
  else
    pan_by_units(self, dx * unit, dy * unit);
  return TRUE;
}

static void on_gesture_begin(MapCamera *self) {
  self->dragged = (Point){0};
  self->pinched = 1;
}

static void on_drag(MapCamera *self, double x, double y, GtkGesture *gesture) {
  if (hypot(x - self->dragged.x, y - self->dragged.y) < LEAST_DRAG)
    return;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  pan_by_units(self, (self->dragged.x - x) / text_scale(), (self->dragged.y - y) / text_scale());
  self->dragged = (Point){x, y};
}

static void on_pinch(MapCamera *self, double scale) {
  zoom_at_pointer(self, scale / self->pinched);
  self->pinched = scale;
}

static void add_keys(MapCamera *self, GtkWidget *host) {
  static const char *const zooms[][2] = {
      {"<Control>plus|<Control>equal", "map-camera.zoom-in"},
      {"<Control>KP_Add", "map-camera.zoom-in"},
      {"<Control>minus|<Control>KP_Subtract", "map-camera.zoom-out"},
      {"<Control>0|<Control>KP_0", "map-camera.home"},
  };
  static const struct {
    guint key;
    int across, down;
  } pans[] = {
      {GDK_KEY_Left, -1, 0}, {GDK_KEY_Right, 1, 0}, {GDK_KEY_Up, 0, -1}, {GDK_KEY_Down, 0, 1}};
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_GLOBAL);
  for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++)
    gtk_shortcut_controller_add_shortcut(
        keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(zooms[i][0]),
                               gtk_named_action_new(zooms[i][1])));
  for (gsize i = 0; i < G_N_ELEMENTS(pans); i++)
    gtk_shortcut_controller_add_shortcut(
        keys, gtk_shortcut_new_with_arguments(gtk_keyval_trigger_new(pans[i].key, GDK_ALT_MASK),
                                              gtk_callback_action_new(on_pan_key, self, NULL),
                                              "(ii)", pans[i].across, pans[i].down));
  gtk_widget_add_controller(host, GTK_EVENT_CONTROLLER(keys));
}

static void listen_to(MapCamera *self, gpointer controller, const char *signal, GCallback handler) {
  g_signal_connect_swapped(controller, signal, handler, self);
  if (GTK_IS_GESTURE(controller))
    g_signal_connect_swapped(controller, "begin", G_CALLBACK(on_gesture_begin), self);
  gtk_widget_add_controller(GTK_WIDGET(self->view), controller);
}

MapCamera *map_camera_new(SarrusSceneView *view, GtkWidget *host, MapGrid *grid) {
  static const GActionEntry entries[] = {
      {"zoom-in", on_action}, {"zoom-out", on_action}, {"home", on_action}};
  MapCamera *self = g_new(MapCamera, 1);
  *self = (MapCamera){view, grid};
  g_object_set_data_full(G_OBJECT(view), "camera", self, g_free);
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(host, "map-camera", G_ACTION_GROUP(actions));
  sarrus_scene_view_set_draggable(view, TRUE);
  listen_to(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
  listen_to(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
            G_CALLBACK(on_scroll));
  listen_to(self, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(on_drag));
  listen_to(self, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(on_pinch));
  add_keys(self, host);
  return self;
}
