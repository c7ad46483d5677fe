/* Five in a row is written in SGF with Go's points, where "aa" is the top left. In memory every
 * property holds the names of cells instead, so that only reading and writing know of points. */
#pragma once

#include "game/cell-name.h"
#include "record/record.h"

enum { SGF_GRID_USUAL_SIZE = 15 };

/* The square of cells that the points stand for. */
typedef struct {
  int size;              /* 0 where no points are used */
  Cell corner;           /* the lower left */
  gboolean has_no_edges; /* so a point beyond the square is a cell too */
} SgfGrid;

/* Reads the first two letters of a value as a point, with its row counted from the top. */
gboolean sgf_point_read(const char *value, Cell *point);

/* A value of property `id` with its points turned into names, and back. What is not on the grid
 * stays as it is. */
char *sgf_grid_to_names(const SgfGrid *grid, const char *id, const char *value);
char *sgf_grid_to_points(const SgfGrid *grid, const char *id, const char *value);

/* The grid to write a record on. Its size is 0 for other games, and if no grid holds it. */
SgfGrid sgf_grid_of(const Record *record);
