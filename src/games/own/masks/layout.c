#include "games/own/masks/layout.h"

#include <string.h>

static int plane_of(const Layout *layout, char tile) {
  const char *found = strchr(layout->tiles, tile);
  return found ? (int)(found - layout->tiles) : NO_PLANE;
}

static gboolean add_plane(Layout *layout, char tile) {
  if (plane_of(layout, tile) != NO_PLANE)
    return TRUE;
  if (layout->plane_count == MOST_PLANES)
    return FALSE;
  layout->tiles[layout->plane_count++] = tile;
  return TRUE;
}

/* Gives planes to the tiles on the board that the pattern asks for, holes aside. */
static gboolean survey(Layout *layout, const Pattern *pattern) {
  const Stamp *stamp = pattern->stamps;
  if (!stamp || stamp->count > MOST_CELLS)
    return FALSE;
  for (const StampCell *cell = stamp->cells; cell < stamp->cells + stamp->count; cell++) {
    layout->has_holes |= cell->after == TILE_HOLE;
    if (cell->before == TILE_HOLE)
      layout->is_borderless = FALSE;
    else if (cell->before != TILE_ANY && !add_plane(layout, cell->before))
      return FALSE;
  }
  return TRUE;
}

/* Such a tile is dropped at the edge and in a hole, and so tells where they are. */
static gboolean puts_blindly(const Layout *layout, const Stamp *stamp) {
  for (const StampCell *cell = stamp->cells; cell < stamp->cells + stamp->count; cell++)
    if (cell->before == TILE_ANY && plane_of(layout, cell->after) != NO_PLANE)
      return TRUE;
  return FALSE;
}

static gboolean survey_rules(Layout *layout, const Rulebook *book) {
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++) {
    layout->is_partisan |= line->is_for[PLAYER_FIRST] != line->is_for[PLAYER_SECOND];
    if (line->condition || line->loop_count || !survey(layout, &line->pattern))
      return FALSE;
  }
  for (const EndLine *line = book->endings; line < book->endings + book->ending_count; line++) {
    layout->is_partisan |= line->kind >= END_FIRST_WINS;
    layout->may_draw |= line->kind == END_DRAW;
    if (!survey(layout, &line->pattern))
      return FALSE;
  }
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    layout->is_borderless &= !puts_blindly(layout, line->pattern.stamps);
  if (layout->has_holes && !layout->is_borderless && !add_plane(layout, TILE_HOLE))
    return FALSE;
  layout->hole_plane = plane_of(layout, TILE_HOLE);
  return TRUE;
}

/* Fills a shape with one laying, or returns FALSE if that can never fit. */
static gboolean lay(const Layout *layout, const Stamp *stamp, Site at, Shape *shape) {
  const StampCell *lying[MOST_CELLS];
  Bits cells = 0;
  for (const StampCell *cell = stamp->cells; cell < stamp->cells + stamp->count; cell++) {
    int right = at.right + cell->right, down = at.down + cell->down;
    gboolean is_inside = right >= 0 && right < layout->width && down >= 0 && down < layout->height;
    if (cell->before != TILE_ANY &&
        (is_inside ? plane_of(layout, cell->before) == NO_PLANE : cell->before != TILE_HOLE))
      return FALSE;
    if (is_inside) {
      lying[down * layout->width + right] = cell;
      cells |= (Bits)1 << (down * layout->width + right);
    }
  }
  int anchor = cells ? bits_first(cells) : 0;
  *shape = (Shape){(Bits)1 << anchor, cells >> anchor};
  for (; cells; cells &= cells - 1) {
    const StampCell *cell = lying[bits_first(cells)];
    guint8 offset = (guint8)(bits_first(cells) - anchor);
    if (cell->before != TILE_ANY)
      shape->tests[shape->test_count++] = (Spot){(guint8)plane_of(layout, cell->before), offset};
    if (cell->after != TILE_ANY)
      shape->written |= (Bits)1 << offset;
    if (cell->before != TILE_ANY || plane_of(layout, cell->after) != NO_PLANE)
      shape->needed |= (Bits)1 << offset;
    if (plane_of(layout, cell->after) != NO_PLANE)
      shape->puts[shape->put_count++] = (Spot){(guint8)plane_of(layout, cell->after), offset};
  }
  return TRUE;
}

static gboolean is_shifted(const Shape *a, const Shape *b) {
  return a->cells == b->cells && a->written == b->written && a->test_count == b->test_count &&
         a->put_count == b->put_count && !memcmp(a->tests, b->tests, sizeof a->tests) &&
         !memcmp(a->puts, b->puts, sizeof a->puts);
}

/* Layings join the shapes from `first` on. */
static void add_shapes(const Layout *layout, const Pattern *pattern, guint first, GArray *shapes) {
  int margin = pattern->margin, across = layout->width + 2 * margin;
  for (guint i = 0; i < pattern->stamp_count; i++)
    for (int at = 0; at < across * (layout->height + 2 * margin); at++) {
      Shape shape;
      Site place = {at % across - margin, at / across - margin};
      if (shapes->len > MOST_SHAPES || !lay(layout, &pattern->stamps[i], place, &shape))
        continue;
      guint like = first;
      while (like < shapes->len && !is_shifted(&g_array_index(shapes, Shape, like), &shape))
        like++;
      if (like == shapes->len)
        g_array_append_val(shapes, shape);
      g_array_index(shapes, Shape, like).anchors |= shape.anchors;
    }
}

static Goal result_of(EndKind kind, Player to_move) {
  if (kind >= END_FIRST_WINS)
    return (kind == END_FIRST_WINS) == (to_move == PLAYER_FIRST) ? GOAL_WIN : GOAL_LOSS;
  return kind == END_DRAW ? GOAL_DRAW : kind == END_WIN ? GOAL_LOSS : GOAL_WIN;
}

static void lay_rules(Layout *layout, const Rulebook *book) {
  GArray *shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
  for (guint player = 0; player < (layout->is_partisan ? 2 : 1); player++) {
    guint first = shapes->len;
    for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
      if (line->is_for[player])
        add_shapes(layout, &line->pattern, first, shapes);
    layout->moves[player] = layout->moves[PLAYER_SECOND] = (ShapeRange){first, shapes->len};
  }
  layout->endings.from = shapes->len;
  for (const EndLine *line = book->endings; line < book->endings + book->ending_count; line++) {
    guint first = shapes->len;
    add_shapes(layout, &line->pattern, first, shapes);
    for (guint i = first; i < shapes->len; i++)
      for (guint player = 0; player < 2; player++)
        g_array_index(shapes, Shape, i).result[player] = result_of(line->kind, (Player)player);
  }
  layout->endings.to = shapes->len;
  layout->shapes = (Shape *)(gpointer)g_array_free(shapes, FALSE);
}

static void classify(Layout *layout) {
  guint asked = 0, put = 0;
  layout->only_consumes = TRUE;
  layout->is_normal = layout->stuck == GOAL_LOSS && layout->endings.from == layout->endings.to;
  for (guint i = 0; i < layout->endings.from; i++) {
    const Shape *shape = &layout->shapes[i];
    for (guint k = 0; k < shape->test_count; k++)
      asked |= 1U << shape->tests[k].plane;
    for (guint k = 0; k < shape->put_count; k++)
      put |= 1U << shape->puts[k].plane;
    /* A move that asks for no tile belongs to no part. */
    layout->is_normal &= shape->test_count > 0;
    layout->only_consumes &= !put && (shape->written & shape->needed) != 0;
  }
  layout->may_enable = (asked & put) != 0;
}

static void add_turning(Layout *layout, guint turn, int width, int height) {
  Turning *turning = &layout->turnings[layout->turning_count++];
  turning->turn = turn;
  turning->width = width;
  turning->height = height;
  for (int cell = 0; cell < layout->width * height; cell++) {
    Site from = {cell % layout->width, cell / layout->width};
    Site to = turn_place(turn, from, width, height);
    for (guint byte = 0; from.right < width && byte < 256; byte++)
      if (byte >> cell % 8 & 1)
        turning->images[cell / 8][byte] |= (Bits)1 << (to.down * layout->width + to.right);
  }
}

/* Where the edge does not matter, what lies within a square can be transposed on any board. */
static void add_turnings(Layout *layout, const Rulebook *book) {
  int side = MIN(layout->width, layout->height);
  guint whole = turns_of_rules(book, layout->width, layout->height);
  guint square = layout->is_borderless ? turns_of_rules(book, side, side) : 0;
  for (guint turn = 1; turn < TURN_COUNT; turn++)
    if (whole >> turn & 1)
      add_turning(layout, turn, layout->width, layout->height);
    else if (square >> turn & 1)
      add_turning(layout, turn, side, side);
  for (int down = 0; down < layout->height; down++)
    layout->first_column |= (Bits)1 << down * layout->width;
}

Layout *layout_new(const Rulebook *book, int width, int height, gboolean has_holes) {
  if (book->number_count || width * height > MOST_CELLS)
    return NULL;
  Layout *layout = g_new0(Layout, 1);
  layout->width = width;
  layout->height = height;
  layout->has_holes = has_holes;
  layout->is_borderless = TRUE;
  layout->may_draw = book->stuck == END_DRAW;
  layout->stuck = layout->may_draw ? GOAL_DRAW : book->stuck == END_WIN ? GOAL_WIN : GOAL_LOSS;
  gboolean has_room = survey_rules(layout, book);
  if (has_room)
    lay_rules(layout, book);
  if (!has_room || layout->endings.to > MOST_SHAPES) {
    layout_free(layout);
    return NULL;
  }
  classify(layout);
  add_turnings(layout, book);
  return layout;
}

void layout_free(Layout *layout) {
  g_free(layout->shapes);
  g_free(layout);
}

Masks layout_read(const Layout *layout, const char *cells) {
  Masks masks = {0};
  for (int cell = 0; cell < layout->width * layout->height; cell++) {
    int plane = plane_of(layout, cells[cell]);
    if (plane != NO_PLANE)
      masks.planes[plane] |= (Bits)1 << cell;
  }
  return masks;
}
