/* Where the cells of a map lie in a view. Rows are counted from the top. */
#pragma once

#include "figures/map-figure.h"

typedef struct {
  const MapFigure *figure;
  gint64 count, columns, rows;
  double type;          /* the size of the numbers along the edges */
  double width, height; /* of a cell */
  double pitch;         /* from row to row */
  gboolean is_spaced;   /* a short strip, with a number under each cell and arches above */
  double most_zoom;
  Rect sight;   /* the part of the frame that shows cells */
  Point corner; /* of the top left cell, which may be out of sight */
  MapView view; /* with its zoom and pan brought within bounds */
} MapLayout;

MapLayout map_layout(const MapFigure *figure, MapView view);

/* -1 past the end of a strip. */
gint64 map_layout_cell(const MapLayout *layout, gint64 column, gint64 row);
Rect map_layout_box(const MapLayout *layout, gint64 column, gint64 row);
Rect map_layout_cell_box(const MapLayout *layout, guint64 cell);
/* The width of the longest number of a range. */
double map_layout_number_width(const MapLayout *layout, MapRange range);
