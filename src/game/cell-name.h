/* Cells named as on a chessboard: columns are lettered from "a" at the left, and rows numbered
 * from 1 at the bottom. In code both count from 0. */
#pragma once

#include <glib.h>

enum { CELL_NAME_MOST_SIDE = 26 };

typedef struct {
  int column, row;
} Cell;

/* "b2" for {1, 1}. */
char *cell_name(Cell cell);

/* Reads the whole of a name in lower case. The cell may lie beyond any board. */
gboolean cell_name_read(const char *name, Cell *cell);

/* The lower-case Latin letter that a Cyrillic one looks like, in either case; other characters are
 * returned as they are. On a Russian keyboard "с3" is typed for "c3", and nobody can see it. */
gunichar cell_name_latin(gunichar letter);
