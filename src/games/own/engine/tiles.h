/* The board of a position. It lies in the State after the numbers, a byte for each cell. */
#pragma once

#include "games/own/engine/state.h"

/* It owns nothing. */
typedef struct {
  int width, height;
  const char *cells; /* row by row from the top */
} Tiles;

/* For a book that has a board. */
Tiles tiles_of(const Rulebook *book, State state);
/* Puts a board after the numbers in `cells`, an array of gint64, and returns its cells. They are
 * empty if those of `tiles` are NULL. */
char *tiles_store(const Rulebook *book, Tiles tiles, GArray *cells);

static inline char tile_at(Tiles tiles, int right, int down) {
  gboolean is_inside = right >= 0 && right < tiles.width && down >= 0 && down < tiles.height;
  return (char)(is_inside ? tiles.cells[down * tiles.width + right] : TILE_HOLE);
}

/* A stamp with its first cell at a place, which may be off the board. */
typedef struct {
  const Stamp *stamp;
  int right, down;
} Laying;

/* Goes on to the next place where the pattern fits, in reading order. `laying` starts as zeros. */
gboolean tiles_next_fit(Tiles tiles, const Pattern *pattern, Laying *laying);
/* Fills `changes` with the cells that really change, by their places on the board, and returns how
 * many. It needs room for all of the stamp. */
guint tiles_list_changes(Tiles tiles, Laying laying, StampCell *changes);
/* Changes `cells`, which are a copy of those of `tiles`. */
void tiles_lay(Tiles tiles, Laying laying, char *cells);

/* As the line "board:" has it: "ooo/.../xxx". */
char *tiles_write(Tiles tiles);
/* Reads rows of this size, with "/" or spaces between them, into `cells`. */
gboolean tiles_read(const char *text, int width, int height, char *cells, GError **error);
