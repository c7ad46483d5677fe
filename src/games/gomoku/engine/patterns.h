/* What a stone makes along one line, by table.
 *
 * A *window* is five cells in a row. It is *live* for a player who can still fill it and win: it
 * has no stone of the other's and no edge, and under the exact rule no stone of their own beside
 * either end. A *view* is all that a cell can see of its line up to the first obstacle each way. */
#pragma once

#include <glib.h>

/* One bit each, so that the shapes of a cell's four lines can be joined and tested at once. */
typedef enum {
  SHAPE_TWO = 1 << 0,
  SHAPE_OPEN_TWO = 1 << 1,   /* one more stone makes an open three */
  SHAPE_THREE = 1 << 2,      /* one more makes a four */
  SHAPE_OPEN_THREE = 1 << 3, /* one more makes an open four */
  SHAPE_WIDE_THREE = 1 << 4, /* in either of two cells */
  SHAPE_FOUR = 1 << 5,
  SHAPE_OPEN_FOUR = 1 << 6, /* two cells make five */
  SHAPE_FIVE = 1 << 7,
} Shape;

enum {
  SHAPE_KINDS = 9, /* with no shape at all */
  SHAPES_OPEN_THREE = SHAPE_OPEN_THREE | SHAPE_WIDE_THREE,
  SHAPES_FORCING = SHAPE_FOUR | SHAPE_OPEN_FOUR | SHAPE_FIVE,
  SHAPES_ANY = 0xff,
};

enum {
  WINDOW = 5,
  REACH = WINDOW - 1, /* how far a window goes from one of its cells */
  SIGHT = WINDOW,     /* how far the exact rule looks */
  SIDES = 2 << SIGHT,
  VIEWS = SIDES * SIDES,
};

typedef struct {
  /* Half a view, by the own stones and the obstacles in the five cells on that side. */
  guint8 before[1 << (2 * SIGHT)], after[1 << (2 * SIGHT)];
  guint8 shape[VIEWS];
  /* gaps[n - 1]: the empty cells of the live windows that hold the stone and n stones or more in
   * all. Bit REACH is the stone itself. */
  guint16 gaps[REACH][VIEWS];
} Patterns;

void patterns_fill(Patterns *patterns, gboolean is_exact);

/* The view from `bit` of a line, which must have SIGHT cells on each side of it. */
static inline guint patterns_view(const Patterns *patterns, guint64 own, guint64 closed, int bit) {
  enum { HALF = (1 << SIGHT) - 1 };
  guint mine = (guint)(own >> (bit - SIGHT)), shut = (guint)(closed >> (bit - SIGHT));
  guint before = (mine & HALF) | (shut & HALF) << SIGHT;
  guint after = (mine >> (SIGHT + 1) & HALF) | (shut >> 1 & HALF << SIGHT);
  return (guint)patterns->before[before] * SIDES + patterns->after[after];
}

/* From 0 for no shape to 8 for a five. */
static inline int shape_rank(guint shape) {
  return 31 - __builtin_clz(2 * shape + 1);
}
