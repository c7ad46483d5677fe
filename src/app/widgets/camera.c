#include "app/widgets/camera.h"

#include <math.h>

#define LEAST_DRAG 8.0 /* pixels */

enum { KEY_NOTCHES = 2 };

struct Camera {
  GtkWidget *view;
  const Lens *lens;
  gpointer data;
  GSimpleActionGroup *actions;

  Point pointer;  /* in pixels */
  Point dragged;  /* pixels of the present drag that have been turned into strides */
  Point scrolled; /* what is still less than a stride */
  double pinched;
};

static void enable(const Camera *self, const char *name, gboolean enabled) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
  g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

void camera_enable(Camera *self, gboolean zoom_in, gboolean zoom_out, gboolean home) {
  enable(self, "zoom-in", zoom_in);
  enable(self, "zoom-out", zoom_out);
  enable(self, "home", home);
}

static void on_action(GSimpleAction *action, GVariant *parameter, gpointer data) {
  Camera *self = data;
  const char *name = g_action_get_name(G_ACTION(action));
  if (g_str_equal(name, "home"))
    self->lens->home(self->data);
  else
    self->lens->zoom(self->data, g_str_equal(name, "zoom-in") ? 1 : -1, NULL);
}

static double notch(const Camera *self, double stride) {
  return MAX(stride, self->lens->least_notch);
}

static gboolean on_pan_key(GtkWidget *widget, GVariant *step, gpointer data) {
  Camera *self = data;
  double stride = self->lens->stride(self->data);
  if (stride <= 0)
    return FALSE;
  int across = 0, down = 0, strides = (int)round(KEY_NOTCHES * notch(self, stride) / stride);
  g_variant_get(step, "(ii)", &across, &down);
  self->lens->pan(self->data, strides * across, strides * down);
  return TRUE;
}

static void on_motion(Camera *self, double x, double y) {
  self->pointer = (Point){x, y};
}

static int take_whole(double *amount) {
  int whole = (int)*amount;
  *amount -= whole;
  return whole;
}

static gboolean on_scroll(Camera *self, double dx, double dy,
                          GtkEventControllerScroll *controller) {
  double stride = self->lens->stride(self->data);
  if (stride <= 0)
    return FALSE;
  GdkModifierType keys =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
  gboolean in_pixels = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE;
  double unit = in_pixels ? 1 : notch(self, stride);
  if (keys & GDK_CONTROL_MASK) {
    self->lens->zoom(self->data, -dy * (unit / notch(self, stride)), &self->pointer);
    return TRUE;
  }
  if (self->lens->shows_all && self->lens->shows_all(self->data))
    return FALSE;
  self->scrolled.x += (keys & GDK_SHIFT_MASK ? dy : dx) * (unit / stride);
  self->scrolled.y += (keys & GDK_SHIFT_MASK ? dx : dy) * (unit / stride);
  self->lens->pan(self->data, take_whole(&self->scrolled.x), take_whole(&self->scrolled.y));
  return TRUE;
}

static void on_gesture_begin(Camera *self) {
  self->dragged = (Point){0};
  self->pinched = 1;
}

/* A hand that slips by a few pixels, or by less than half a stride, is still clicking. */
static void on_drag(Camera *self, double x, double y, GtkGesture *gesture) {
  double stride = self->lens->stride(self->data);
  if (stride <= 0 || hypot(x - self->dragged.x, y - self->dragged.y) < LEAST_DRAG)
    return;
  int across = (int)round((x - self->dragged.x) / stride);
  int down = (int)round((y - self->dragged.y) / stride);
  if (across == 0 && down == 0)
    return;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->dragged.x += across * stride;
  self->dragged.y += down * stride;
  self->lens->pan(self->data, -across, -down);
}

static void on_pinch(Camera *self, double scale) {
  if (scale <= 0)
    return;
  self->lens->zoom(self->data, log(scale / self->pinched) / log(self->lens->zoom_step),
                   &self->pointer);
  self->pinched = scale;
}

static void add_keys(Camera *self) {
  static const char *const zooms[][2] = {
      {"<Control>plus|<Control>equal", "camera.zoom-in"},
      {"<Control>KP_Add", "camera.zoom-in"},
      {"<Control>minus|<Control>KP_Subtract", "camera.zoom-out"},
      {"<Control>0|<Control>KP_0", "camera.home"},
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
  gtk_widget_add_controller(self->view, GTK_EVENT_CONTROLLER(keys));
}

static void listen_to(Camera *self, gpointer controller, const char *signal, GCallback handler) {
  g_signal_connect_swapped(controller, signal, handler, self);
  if (GTK_IS_GESTURE(controller))
    g_signal_connect_swapped(controller, "begin", G_CALLBACK(on_gesture_begin), self);
  gtk_widget_add_controller(self->view, controller);
}

static void camera_free(gpointer camera) {
  g_object_unref(((Camera *)camera)->actions);
  g_free(camera);
}

Camera *camera_new(gpointer view, GtkWidget *host, const Lens *lens, gpointer data) {
  static const GActionEntry entries[] = {
      {"zoom-in", on_action}, {"zoom-out", on_action}, {"home", on_action}};
  Camera *self = g_new(Camera, 1);
  *self = (Camera){view, lens, data, g_simple_action_group_new()};
  g_object_set_data_full(G_OBJECT(view), "camera", self, camera_free);
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(host, "camera", G_ACTION_GROUP(self->actions));
  listen_to(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
  listen_to(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
            G_CALLBACK(on_scroll));
  listen_to(self, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(on_drag));
  listen_to(self, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(on_pinch));
  add_keys(self);
  return self;
}
