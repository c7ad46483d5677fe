/* The map of a game's starts, for the window and for print: a strip for one number, wrapped into
 * rows, and a table for two. A cell is the index of its start, as map.h counts them.
 *
 * Only the part in sight is drawn. Cells too small to see are drawn in blocks, and a block whose
 * cells differ has a colour of its own. */
#pragma once

#include "analysis/map.h"
#include "scene/scene.h"

typedef enum { MAP_SHOW_WINNER, MAP_SHOW_MOVES, MAP_SHOW_GRUNDY } MapShow;

/* What there is to say of a cell besides its label. */
enum {
  MAP_CELL_BLANK = 1,   /* nothing of its label is drawn or spoken */
  MAP_CELL_REACHED = 2, /* a move of the chosen cell leads here: tinted */
  MAP_CELL_FOUND = 4,   /* ringed as an answer */
  MAP_CELL_WRONG = 8,   /* ringed as a wrong guess */
};

typedef struct {
  const MapRange *ranges; /* one, or two: the first runs across and the second up */
  guint range_count;
  const MapLabel *labels; /* one for each cell; NULL for a blank map */
  const guint8 *flags;    /* MAP_CELL_ bits for each cell, or NULL */
  MapShow show;
  gboolean has_chosen;
  guint64 chosen;
  const guint64 *arrows; /* the cells that the chosen one's label rests on */
  guint arrow_count;
  double print_type; /* the size of type on paper; 0 in the window */
  Typeface face;
} MapFigure;

/* Where the map lies in a frame from (0, 0) to (width, height). */
typedef struct {
  double width, height;
  double zoom; /* 1, or 0, fits the whole map into the frame */
  Point pan;   /* how far the cells are moved left and up; 0 for a map that fits */
} MapView;

/* Cells large enough to click are targets, whose item is the cell. */
Scene *map_figure_scene(const MapFigure *figure, MapView view);
/* The cell at a point, however small. FALSE if there is none. */
gboolean map_figure_cell_at(const MapFigure *figure, MapView view, Point point, guint64 *cell);

/* Each gives a view that keeps the map in sight. A zoom leaves `about` where it is, and stops at
 * the whole map and at large cells. `by` is how far the cells are dragged. */
MapView map_view_zoomed(const MapFigure *figure, MapView view, double factor, Point about);
MapView map_view_panned(const MapFigure *figure, MapView view, Point by);
MapView map_view_showing(const MapFigure *figure, MapView view, guint64 cell);

/* The whole map, no wider than `width` and as tall as it needs. */
Scene *map_figure_print(const MapFigure *figure, double width);
/* Whether its cells are then large enough to bear their labels. */
gboolean map_figure_prints_labels(const MapFigure *figure, double width);

/* What a cell bears: "W", "L", "5", or "?" if that is not known. */
char *map_label_text(MapLabel label, MapShow show);
/* What the ground of a cell means, as in "the player to move wins", and its ink on paper. */
const char *map_label_words(MapLabel label);
Ink map_label_print_ink(MapLabel label);

/* The head of an arrow that comes from the direction of `from`. */
void draw_arrow_head(Scene *scene, Point from, Point tip, double size, Ink ink);
