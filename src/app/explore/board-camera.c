#include "app/explore/board-camera.h"

#include <math.h>

#include "app/widgets/camera.h"
#include "export/entry.h"
#include "figures/area.h"

/* What the coordinates take beside the cells, as a share of the shorter side. */
#define LABEL_SHARE 0.097

enum { LEAST_SPAN = 7, MOST_GROWN_SPAN = 31, MOST_SPAN = 41, ROOM_AROUND_MOVE = 2 };

struct BoardCamera {
  SarrusSceneView *view;
  Camera *camera;
  Game *game; /* NULL unless its figure pans */
  Area home, wanted;
  Area shown;       /* `wanted`, widened to fill the view */
  double cell_size; /* in pixels */
  gboolean is_steered;
  double zoomed; /* what is still less than a step */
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

/* A side that the board's edges have cut short says nothing of the zoom. */
static int zoom_span(const BoardCamera *self) {
  Area wanted = self->wanted;
  gboolean is_cut = wanted.columns == self->game->width || wanted.rows == self->game->height;
  return is_cut ? area_span(wanted) : MIN(wanted.columns, wanted.rows);
}

static gboolean may_zoom(const BoardCamera *self, int steps) {
  if (!self->game)
    return FALSE;
  int span = zoom_span(self), whole = MAX(self->game->width, self->game->height);
  return steps > 0 ? span > LEAST_SPAN : span < (whole > 0 ? whole : MOST_GROWN_SPAN);
}

static void aim(BoardCamera *self, Area area, gboolean is_steered) {
  self->wanted = self->game ? area_on_board(area, self->game) : area;
  self->is_steered = is_steered;
  board_camera_area(self);
  camera_enable(self->camera, may_zoom(self, 1), may_zoom(self, -1), self->game != NULL);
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
  self->game = board_pans(figure, line->game) ? game_ref(line->game) : NULL;
  self->home =
      figure->home ? figure->home(line) : (Area){0, 0, line->game->width, line->game->height};
  sarrus_scene_view_set_draggable(self->view, self->game != NULL);
  if (afresh || !self->game) {
    aim(self, self->home, FALSE);
  } else if (!self->is_steered) {
    /* It never shrinks by itself, or stepping through a game would make the board jump. */
    Area grown =
        area_holds(self->shown, self->home) ? self->wanted : area_union(self->wanted, self->home);
    aim(self, area_span(grown) <= MOST_GROWN_SPAN ? grown : self->home, FALSE);
  } else if (line->moves->len > 0) {
    Area last = figure->locate(line->game, line_last_move(line));
    if (!area_holds(self->shown, last))
      shift_towards(self, area_reach(self->shown, area_grow(last, ROOM_AROUND_MOVE)));
  }
}

/* One step in or out. The point at `anchor`, in shares of the view, stays where it is. */
static void zoom(BoardCamera *self, int step, Point anchor) {
  if (!may_zoom(self, step))
    return;
  Area old = self->shown;
  int span = zoom_span(self);
  double scale = (double)(span - 2 * step) / span;
  Area area = area_resize(old, span - 2 * step, span - 2 * step);
  area.column += (int)round((anchor.x - 0.5) * old.columns * (1 - scale));
  area.row += (int)round((0.5 - anchor.y) * old.rows * (1 - scale));
  aim(self, area, TRUE);
}

static double lens_stride(gpointer data) {
  const BoardCamera *self = data;
  return self->game ? self->cell_size : 0;
}

static void lens_pan(gpointer data, int across, int down) {
  board_camera_pan(data, across, -down);
}

static void lens_zoom(gpointer data, double steps, const Point *pointer) {
  BoardCamera *self = data;
  GtkWidget *view = GTK_WIDGET(self->view);
  Point anchor = {0.5, 0.5};
  if (pointer)
    anchor = (Point){pointer->x / MAX(gtk_widget_get_width(view), 1),
                     pointer->y / MAX(gtk_widget_get_height(view), 1)};
  self->zoomed = pointer ? self->zoomed + steps : steps;
  if (fabs(self->zoomed) < 1)
    return;
  zoom(self, self->zoomed > 0 ? 1 : -1, anchor);
  self->zoomed = 0;
}

static void lens_home(gpointer data) {
  BoardCamera *self = data;
  aim(self, self->home, FALSE);
}

static gboolean lens_shows_all(gpointer data) {
  const BoardCamera *self = data;
  return self->game && self->game->width > 0 && self->shown.columns >= (int)self->game->width &&
         self->shown.rows >= (int)self->game->height;
}

static void board_camera_free(gpointer data) {
  BoardCamera *self = data;
  g_clear_pointer(&self->game, game_unref);
  g_free(self);
}

BoardCamera *board_camera_new(SarrusSceneView *view, GtkWidget *host) {
  static const Lens lens = {lens_stride, lens_pan,          lens_zoom,
                            lens_home,   .zoom_step = 1.15, .shows_all = lens_shows_all};
  BoardCamera *self = g_new(BoardCamera, 1);
  *self = (BoardCamera){view, camera_new(view, host, &lens, self)};
  g_object_set_data_full(G_OBJECT(view), "board-camera", self, board_camera_free);
  return self;
}
