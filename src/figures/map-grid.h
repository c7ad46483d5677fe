/* A map on the screen: a table for two numbers, and for one a strip that is broken into lines. It
 * draws the cells in sight, and where they are too small to tell apart, blocks of them. */
#pragma once

#include "analysis/map-lesson.h"
#include "scene/scene.h"

typedef enum { GRID_WINNERS, GRID_MOVES_LEFT, GRID_GRUNDY } GridShow;

/* What questions have picked out. */
typedef struct {
  const guint8 *found;  /* optional: for each start, whether it is */
  gboolean is_by_label; /* the fills tell which they are, so from afar nothing else does */
  int failure;          /* where a guess fails, or LESSON_NO_START */
} MapMarks;

typedef struct {
  const Lesson *lesson;
  GridShow show;
  gint64 last_step;      /* the labels of later steps are left blank: all for -1 */
  const guint8 *guessed; /* optional: the starts that are labelled whatever their step */
  int chosen;            /* or LESSON_NO_START */
  const GArray *reach;   /* optional, of guint: the starts that are tinted */
  const GArray *arrows;  /* the same: those to which arrows lead from the chosen one */
  double zoom;           /* 1 shows the whole */
  Point centre;          /* in cells, from the top left corner */
  const MapMarks *marks; /* optional */
} MapGrid;

typedef struct {
  int columns, rows; /* of the whole */
  int left, top, columns_shown, rows_shown;
  double cell; /* its side */
  Rect plot;   /* the cells in sight */
  gboolean is_closest;
} GridLayout;

GridLayout map_grid_layout(const MapGrid *grid, Rect view);
gboolean map_grid_shows_label(const MapGrid *grid, guint start);
/* The middle of a start's cell, in the terms of `centre`. */
Point map_grid_place(const MapGrid *grid, guint start);
/* LESSON_NO_START outside the cells. */
int map_grid_start_at(const MapGrid *grid, Rect view, Point point);

/* Cells that are large enough to read are targets, whose item is their start. */
Scene *map_grid_scene(const MapGrid *grid, Rect view);
