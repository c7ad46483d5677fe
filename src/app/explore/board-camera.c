#include "app/explore/board-camera.h"

#include <math.h>

#include "export/entry.h"
#include "figures/area.h"

/* What the coordinates take beside the cells, as a share of the shorter side. */
#define LABEL_SHARE 0.097
#define PINCH_STEP 1.15

enum { LEAST_SPAN = 7, MOST_GROWN_SPAN = 31, MOST_SPAN = 41, KEY_STEP = 2 };

struct BoardCamera {
  SarrusSceneView *view;
  GSimpleActionGroup *actions;
  Game *game; /* NULL unless its figure pans */
  Area home, wanted;
  Area shown;       /* `wanted`, widened to fill the view */
  double cell_size; /* in pixels */
  gboolean is_steered;

  Point pointer;  /* in shares of the view */
  Point dragged;  /* pixels of the present drag that have been turned into cells */
  Point scrolled; /* cells or zoom steps still too small to make */
  double pinched;
};

static Area widen(BoardCamera *self, Area area, Rect view) {
  double labels = LABEL_SHARE * MIN(area.columns, area.rows);
  self->cell_size = MIN(view.width / (area.columns + labels), view.height / (area.rows + labels));
  int columns = (int)(view.width / self->cell_size - labels);
  int rows = (int)(view.height / self->cell_size - labels);
  return area_resize(area, CLAMP(columns, area.columns, MAX(MOST_SPAN, area.columns)),
                     CLAMP(rows, area.rows, MAX(MOST_SPAN, area.rows)));
}

Area board_camera_area(BoardCamera *self) {
  GtkWidget *widget = GTK_WIDGET(self->view);
  Rect view = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
  if (!self->game)
    return (Area){0};
  gboolean has_size = view.width > 0 && view.height > 0;
  self->shown =
      area_on_board(has_size ? widen(self, self->wanted, view) : self->wanted, self->game);
  return self->shown;
}

static gboolean may_zoom(const BoardCamera *self, int steps) {
  if (!self->game)
    return FALSE;
  int span = MIN(self->wanted.columns, self->wanted.rows);
  return steps > 0 ? span > LEAST_SPAN
                   : span < (self->game->width > 0 ? self->game->width : MOST_GROWN_SPAN);
}

static void enable(const BoardCamera *self, const char *name, gboolean enabled) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
  g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static void aim(BoardCamera *self, Area area, gboolean is_steered) {
  self->wanted = self->game ? area_on_board(area, self->game) : area;
  self->is_steered = is_steered;
  board_camera_area(self);
  enable(self, "zoom-in", may_zoom(self, 1));
  enable(self, "zoom-out", may_zoom(self, -1));
  enable(self, "home", self->game != NULL);
  sarrus_scene_view_refresh(self->view);
}

/* Moves `wanted` as `shown` would have to move, which an edge of the board may hinder. */
static void shift_towards(BoardCamera *self, Area target) {
  target = area_on_board(target, self->game);
  aim(self, area_resize(target, self->wanted.columns, self->wanted.rows), TRUE);
}

void board_camera_pan(BoardCamera *self, int columns, int rows) {
  Area area = self->shown;
  if (self->game && (columns != 0 || rows != 0))
    shift_towards(self, (Area){area.column + columns, area.row + rows, area.columns, area.rows});
}

void board_camera_follow(BoardCamera *self, const Line *line, gboolean afresh) {
  const BoardFigure *figure = line->game->entry->figure;
  g_clear_pointer(&self->game, game_unref);
  self->game = figure->home ? game_ref(line->game) : NULL;
  self->home = figure->home ? figure->home(line) : (Area){0};
  sarrus_scene_view_set_draggable(self->view, self->game != NULL);
  if (afresh || !self->game) {
    aim(self, self->home, FALSE);
  } else if (!self->is_steered) {
    /* It never shrinks by itself, or stepping through a game would make the board jump. */
    Area grown =
        area_holds(self->shown, self->home) ? self->wanted : area_union(self->wanted, self->home);
    aim(self, area_span(grown) <= MOST_GROWN_SPAN ? grown : self->home, FALSE);
  } else if (line->moves->len > 0) {
    Area last = figure->locate(line_last_move(line));
    if (!area_holds(self->shown, last))
      shift_towards(self, area_reach(self->shown, area_grow(last, KEY_STEP)));
  }
}

/* One step in or out. The point at `anchor`, in shares of the view, stays where it is. */
static void zoom(BoardCamera *self, int step, Point anchor) {
  if (!may_zoom(self, step))
    return;
  Area old = self->shown;
  int span = MIN(self->wanted.columns, self->wanted.rows);
  double scale = (double)(span - 2 * step) / span;
  Area area = area_resize(old, span - 2 * step, span - 2 * step);
  area.column += (int)round((anchor.x - 0.5) * old.columns * (1 - scale));
  area.row += (int)round((0.5 - anchor.y) * old.rows * (1 - scale));
  aim(self, area, TRUE);
}

static void on_action(GSimpleAction *action, GVariant *parameter, gpointer data) {
  BoardCamera *self = data;
  const char *name = g_action_get_name(G_ACTION(action));
  if (g_str_equal(name, "home"))
    aim(self, self->home, FALSE);
  else
    zoom(self, g_str_equal(name, "zoom-in") ? 1 : -1, (Point){0.5, 0.5});
}

static gboolean on_pan_key(GtkWidget *widget, GVariant *step, gpointer data) {
  BoardCamera *self = data;
  int columns = 0, rows = 0;
  g_variant_get(step, "(ii)", &columns, &rows);
  board_camera_pan(self, KEY_STEP * columns, KEY_STEP * rows);
  return self->game != NULL;
}

static void on_motion(BoardCamera *self, double x, double y) {
  GtkWidget *view = GTK_WIDGET(self->view);
  self->pointer =
      (Point){x / MAX(gtk_widget_get_width(view), 1), y / MAX(gtk_widget_get_height(view), 1)};
}

static int take_whole(double *amount) {
  int whole = (int)*amount;
  *amount -= whole;
  return whole;
}

static gboolean on_scroll(BoardCamera *self, double dx, double dy,
                          GtkEventControllerScroll *controller) {
  if (!self->game || self->cell_size <= 0)
    return FALSE;
  GdkModifierType keys =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
  gboolean in_pixels = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE;
  double unit = in_pixels ? self->cell_size : 1;
  self->scrolled.x += (keys & GDK_SHIFT_MASK ? dy : dx) / unit;
  self->scrolled.y += (keys & GDK_SHIFT_MASK ? dx : dy) / unit;
  int across = take_whole(&self->scrolled.x), down = take_whole(&self->scrolled.y);
  if (!(keys & GDK_CONTROL_MASK))
    board_camera_pan(self, across, -down);
  else if (down != 0)
    zoom(self, down < 0 ? 1 : -1, self->pointer);
  return TRUE;
}

static void on_gesture_begin(BoardCamera *self) {
  self->dragged = (Point){0};
  self->pinched = 1;
}

/* A hand that slips by less than half a cell is still clicking. */
static void on_drag(BoardCamera *self, double x, double y, GtkGesture *gesture) {
  if (!self->game || self->cell_size <= 0)
    return;
  int across = (int)round((x - self->dragged.x) / self->cell_size);
  int down = (int)round((y - self->dragged.y) / self->cell_size);
  if (across == 0 && down == 0)
    return;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->dragged.x += across * self->cell_size;
  self->dragged.y += down * self->cell_size;
  board_camera_pan(self, -across, down);
}

static void on_pinch(BoardCamera *self, double scale) {
  if (scale < self->pinched * PINCH_STEP && scale > self->pinched / PINCH_STEP)
    return;
  zoom(self, scale > self->pinched ? 1 : -1, self->pointer);
  self->pinched = scale;
}

static void add_keys(BoardCamera *self) {
  static const char *const zooms[][2] = {
      {"<Control>plus|<Control>equal", "camera.zoom-in"},
      {"<Control>KP_Add", "camera.zoom-in"},
      {"<Control>minus|<Control>KP_Subtract", "camera.zoom-out"},
      {"<Control>0|<Control>KP_0", "camera.home"},
  };
  static const struct {
    guint key;
    int columns, rows;
  } pans[] = {
      {GDK_KEY_Left, -1, 0}, {GDK_KEY_Right, 1, 0}, {GDK_KEY_Up, 0, 1}, {GDK_KEY_Down, 0, -1}};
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
                                              "(ii)", pans[i].columns, pans[i].rows));
  gtk_widget_add_controller(GTK_WIDGET(self->view), GTK_EVENT_CONTROLLER(keys));
}

static void listen(BoardCamera *self, gpointer controller, const char *signal, GCallback handler) {
  g_signal_connect_swapped(controller, signal, handler, self);
  if (GTK_IS_GESTURE(controller))
    g_signal_connect_swapped(controller, "begin", G_CALLBACK(on_gesture_begin), self);
  gtk_widget_add_controller(GTK_WIDGET(self->view), controller);
}

static void board_camera_free(gpointer data) {
  BoardCamera *self = data;
  g_clear_pointer(&self->game, game_unref);
  g_object_unref(self->actions);
  g_free(self);
}

BoardCamera *board_camera_new(SarrusSceneView *view, GtkWidget *host) {
  static const GActionEntry entries[] = {
      {"zoom-in", on_action}, {"zoom-out", on_action}, {"home", on_action}};
  BoardCamera *self = g_new(BoardCamera, 1);
  *self = (BoardCamera){view, g_simple_action_group_new(), .pointer = {0.5, 0.5}};
  g_object_set_data_full(G_OBJECT(view), "camera", self, board_camera_free);
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  gtk_widget_insert_action_group(host, "camera", G_ACTION_GROUP(self->actions));
  listen(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
  listen(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
         G_CALLBACK(on_scroll));
  listen(self, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(on_drag));
  listen(self, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(on_pinch));
  add_keys(self);
  return self;
}
