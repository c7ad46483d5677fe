/* The pictures of a game, laid once in every place of one board, as bit masks.
 *
 * Bit `down × width + right` stands for a cell. Each kind of tile that some picture asks for has a
 * plane of such bits. All other tiles are alike to the rules, and lie in no plane. */
#pragma once

#include "games/own/masks/turns.h"

typedef guint64 Bits;

enum { MOST_CELLS = 64, MOST_PLANES = 6, MOST_SHAPES = 512, NO_PLANE = -1 };

typedef struct {
  Bits planes[MOST_PLANES];
} Masks;

typedef struct {
  guint8 plane, offset;
} Spot;

/* Of the player to move. */
typedef enum { GOAL_WIN, GOAL_LOSS, GOAL_DRAW, GOAL_OPEN } Goal;

/* The layings that differ only by a shift of their bits. Each is named by its first cell, the
 * anchor, and the rest is counted from there. */
typedef struct {
  Bits anchors;
  Bits cells, written;
  Bits needed;    /* the cells that it asks for, or puts into a plane */
  Goal result[2]; /* of an ending, for each Player to move */
  guint test_count, put_count;
  Spot tests[MOST_CELLS], puts[MOST_CELLS];
} Shape;

typedef struct {
  guint from, to;
} ShapeRange;

/* A turn of the part of the board from its first cell to this size, for each byte of a plane. */
typedef struct {
  guint turn;
  int width, height;
  Bits images[sizeof(Bits)][256];
} Turning;

typedef struct {
  int width, height;
  gboolean has_holes; /* a position may */
  guint plane_count;
  char tiles[MOST_PLANES + 1]; /* of each plane */
  int hole_plane;

  Shape *shapes;
  ShapeRange moves[2], endings; /* the endings come last, in their order */
  Goal stuck;

  gboolean is_partisan, may_draw;
  gboolean is_normal;     /* no endings, the last move wins, and each asks for a tile */
  gboolean is_borderless; /* no picture can tell the edge from a tile that is in no plane */
  gboolean only_consumes; /* each move takes a tile out of a plane, and puts none into one */
  gboolean may_enable;    /* a move may put what a move asks for */

  Turning turnings[TURN_COUNT];
  guint turning_count;
  Bits first_column;
} Layout;

/* NULL if the rules have numbers or conditions, or the masks have no room for them. */
Layout *layout_new(const Rulebook *book, int width, int height, gboolean has_holes);
void layout_free(Layout *layout);

/* `cells` are tiles, row by row from the top. */
Masks layout_read(const Layout *layout, const char *cells);

static inline int bits_count(Bits bits) {
  bits -= bits >> 1 & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
  return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* These two need some bit. */
static inline int bits_first(Bits bits) {
  return __builtin_ctzll(bits);
}

static inline int bits_last(Bits bits) {
  return MOST_CELLS - 1 - __builtin_clzll(bits);
}

/* These cells of the layings at all the anchors. */
static inline Bits bits_spread(Bits anchors, Bits cells) {
  Bits spread = 0;
  for (; cells; cells &= cells - 1)
    spread |= anchors << bits_first(cells);
  return spread;
}

/* The anchors of the layings that have one of these cells in `area`. */
static inline Bits bits_touching(Bits area, Bits cells) {
  Bits anchors = 0;
  for (; cells; cells &= cells - 1)
    anchors |= area >> bits_first(cells);
  return anchors;
}

static inline Bits shape_fits(const Shape *shape, const Masks *masks) {
  Bits anchors = shape->anchors;
  for (const Spot *test = shape->tests; test < shape->tests + shape->test_count; test++)
    anchors &= masks->planes[test->plane] >> test->offset;
  return anchors;
}

static inline void layout_play(const Layout *layout, const Shape *shape, int anchor, Masks *masks) {
  Bits written = shape->written << anchor;
  if (layout->hole_plane != NO_PLANE)
    written &= ~masks->planes[layout->hole_plane];
  for (guint plane = 0; plane < layout->plane_count; plane++)
    masks->planes[plane] &= ~written;
  for (const Spot *put = shape->puts; put < shape->puts + shape->put_count; put++)
    masks->planes[put->plane] |= (Bits)1 << (anchor + put->offset) & written;
}

/* What the ending lines say. */
static inline Goal layout_ending(const Layout *layout, const Masks *masks, Player player) {
  for (guint i = layout->endings.from; i < layout->endings.to; i++)
    if (shape_fits(&layout->shapes[i], masks))
      return layout->shapes[i].result[player];
  return GOAL_OPEN;
}

static inline int layout_count_moves(const Layout *layout, const Masks *masks, Player player) {
  int count = 0;
  for (guint i = layout->moves[player].from; i < layout->moves[player].to; i++)
    count += bits_count(shape_fits(&layout->shapes[i], masks));
  return count;
}
