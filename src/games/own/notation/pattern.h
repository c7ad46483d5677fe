/* The pictures of a game on a board, as they are written and as they are laid. */
#pragma once

#include <glib.h>

enum { BOARD_MOST_SIDE = 26 };

/* What a cell holds: one of these, or the small Latin letter of a piece. A hole is off the board,
 * and TILE_ANY stands only in pictures. */
enum { TILE_EMPTY = '.', TILE_HOLE = '~', TILE_ANY = '?', TILE_FIRST = 'x', TILE_SECOND = 'o' };

/* Russian "х" and "о" are the pieces that they look like. 0 for any other letter outside ASCII. */
static inline char tile_of_letter(gunichar letter) {
  return (char)(letter == U'х'   ? TILE_FIRST
                : letter == U'о' ? TILE_SECOND
                : letter < 0x80  ? letter
                                 : 0);
}

/* Bytes of the rulebook's text. */
typedef struct {
  guint start, end;
} TextSpan;

typedef struct {
  guint width, height;
  const char *cells; /* row by row from the top; NULL if there is no picture */
  TextSpan span;
} Picture;

typedef enum { MANNER_PLAIN, MANNER_MIRRORED, MANNER_TURNED, MANNER_LINED } Manner;

/* `down` counts rows from the top. A cell that is left alone has TILE_ANY after. */
typedef struct {
  int right, down;
  char before, after;
} StampCell;

/* One way to lay a picture. Its first cell is at (0, 0); it is where a moving piece starts, or else
 * the first in reading order that may change. The others that may change follow. */
typedef struct {
  const StampCell *cells;
  guint count;
} Stamp;

/* In an ending, `after` is `before`. */
typedef struct {
  Picture before, after;
  Manner manner;
  const Stamp *stamps; /* all different, in the reading order of their cells */
  guint stamp_count;
  int margin; /* how far off the board the first cell of a stamp need be tried */
} Pattern;
