/* The cells and pieces of a written game, on its board or in a picture of a rule.
 *
 * The first player's pieces are solid, the second's hollow and neutral ones grey. They are slabs if
 * the rules lay them on several cells at once, crosses and noughts in a game where they are only
 * placed, and otherwise draughtsmen. */
#pragma once

#include "games/own/board/slabs.h"
#include "scene/scene.h"

/* Around a slab, in sides of a cell. */
#define SLAB_GAP 0.085

typedef struct {
  gboolean has_marks;   /* crosses and noughts */
  gboolean has_letters; /* on neutral pieces */
  guint32 slabs;        /* a bit for each letter that makes them, from "a" */
  double hairline;
} TileLook;

/* With letters, and lines for the screen. Without a book all pieces are draughtsmen. */
TileLook tile_look_of(const Rulebook *book);

static inline gboolean tile_is_piece(char tile) {
  return g_ascii_islower(tile);
}

static inline gboolean tile_is_owned(char tile) {
  return tile == TILE_FIRST || tile == TILE_SECOND;
}

/* In a set of letters; 0 for what is no piece. */
static inline guint32 tile_bit(char tile) {
  return tile >= 'a' && tile <= 'z' ? 1U << (tile - 'a') : 0;
}

static inline gboolean tile_is_slab(const TileLook *look, char tile) {
  return (look->slabs & tile_bit(tile)) != 0;
}

static inline gboolean tile_is_mark(const TileLook *look, char tile) {
  return look->has_marks && tile_is_owned(tile) && !tile_is_slab(look, tile);
}

/* A whole board or picture, with its top left corner at `corner` and cells of `side`. Holes are
 * hatched, and TILE_ANY is a question mark. `book` may be NULL. */
void draw_tiles(Scene *scene, Point corner, double side, Tiles tiles, const Rulebook *book);
/* What one cell of that holds, without the cell. */
void draw_tile(Scene *scene, Rect box, char tile, const TileLook *look);

/* The parts of draw_tiles(), for the board itself. */

typedef struct {
  Scene *scene;
  Point corner;
  double side;
  Tiles tiles;
  TileLook look;
} Tiling;

/* Of a cell by its index in the tiles. */
Rect tiling_box(const Tiling *tiling, int index);
void tiling_draw_paper(const Tiling *tiling);
/* The lines between cells, and an edge around the board and its holes. */
void tiling_draw_lines(const Tiling *tiling, Pen rule, Pen edge);

/* The pen of a piece, and the ink of what is written on it. */
Pen tile_pen(char tile, double side, const TileLook *look);
Ink tile_type_ink(char tile);
/* One piece in any pen. A plain one has neither ring nor letter. */
void draw_tile_in(Scene *scene, Rect box, char tile, const TileLook *look, Pen pen,
                  gboolean is_plain);
/* The cells that have this number in `slabs`, as one piece. Returns the place for its label, as
 * large as a cell. */
Rect tiling_draw_slab(const Tiling *tiling, const guint *slabs, guint number, Pen pen);
void draw_tile_letter(Scene *scene, Rect box, char tile, const TileLook *look);
