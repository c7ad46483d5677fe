/* Square cells with their lines and coordinates, for any game. An edge of the board is a heavy
 * line; where the board only goes out of sight, its lines run out.
 *
 * Draw the paper, the grounds of cells, the rules, the pieces and last the coordinates. */
#pragma once

#include "figures/area.h"
#include "figures/style.h"
#include "game/cell-name.h"

typedef struct {
  Scene *scene;
  const Board *board;
  Area area;         /* the cells in sight, whose top left corner is the origin */
  Area whole;        /* the board; without columns it has no edges */
  double side;       /* of a cell */
  double rim;        /* by which the lines run out; a grid without one has a closed frame */
  gboolean on_lines; /* pieces stand where lines cross */
  gboolean is_open;  /* it has no frame, as on a school desk */
  gboolean numbers_from_zero; /* both axes are numbered, and no column has a letter */
  const Cell *lit;            /* whose coordinates stand out, or NULL */
} Grid;

/* Sets `side` so that the cells, `rim` more of a cell around them and the coordinates fill the
 * style's width. */
void grid_fit(Grid *grid, double rim);

Rect grid_box(const Grid *grid);
Rect grid_cell_box(const Grid *grid, Cell cell);
/* The cells in sight, counted along the rows from the bottom. */
Cell grid_cell(const Grid *grid, int index);
gboolean grid_shows(const Grid *grid, Cell cell);
/* The middle of a cell, or the nearest point of the rim if it is out of sight. */
Point grid_point(const Grid *grid, Cell cell);

void grid_draw_paper(const Grid *grid);
/* A ground for a cell or a part of one. */
void grid_light(const Grid *grid, Rect box, Ink ink);
void grid_draw_rules(const Grid *grid);
/* A line through the cells of a row, column or diagonal, as far as they are in sight. */
void grid_draw_band(const Grid *grid, Cell from, Cell to, Pen pen);
/* If the layers have them; small cells have room only for some. Sets the scene's frame. */
void grid_draw_coordinates(const Grid *grid);
