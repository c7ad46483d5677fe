/* Five in a row is written in SGF with Go's points, where "aa" is the top left. */
#pragma once

#include "game/cell-name.h"
#include "record/sgf-scanner.h"

enum { SGF_GAME_FIVE_IN_A_ROW = 4, SGF_GRID_USUAL_SIZE = 15 };

/* The square of cells that the points stand for. */
typedef struct {
  SgfSpelling spelling;
  int size;
  Cell corner;           /* the lower left */
  gboolean has_no_edges; /* so a point beyond the square is a cell too */
  gboolean is_writing;   /* names become points, and not points names */
} SgfGrid;

/* Reads the first two letters of a value as a point, with its row counted from the top. */
gboolean sgf_point_read(const char *value, Cell *point);

/* What is not on the grid stays as it is. */
SgfSpelling *sgf_grid_spelling(SgfGrid grid);
/* As Formats.write_root. */
SgfSpelling *sgf_write_root(const Record *record, GString *root);
