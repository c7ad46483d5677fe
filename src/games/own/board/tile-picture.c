#include "games/own/board/tile-picture.h"

/* In sides of a cell. */
#define SLAB_RADIUS 0.17
#define MAN_RADIUS 0.37
#define MARK_RADIUS 0.27

static gboolean only_places_marks(const Rulebook *book) {
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    for (guint i = 0; line->pattern.stamps && i < line->pattern.stamps->count; i++) {
      StampCell cell = line->pattern.stamps->cells[i];
      if (tile_is_owned(cell.before) && cell.after != TILE_ANY)
        return FALSE;
    }
  return TRUE;
}

TileLook tile_look_of(const Rulebook *book) {
  TileLook look = {book && only_places_marks(book), .has_letters = TRUE, .hairline = 1};
  for (int i = 0; book && i <= 'z' - 'a'; i++)
    look.slabs |= slabs_are_made_of(book, (char)('a' + i)) ? 1U << i : 0;
  return look;
}

Rect tiling_box(const Tiling *tiling, int index) {
  int width = MAX(tiling->tiles.width, 1), right = index % width, down = index / width;
  return (Rect){tiling->corner.x + right * tiling->side, tiling->corner.y + down * tiling->side,
                tiling->side, tiling->side};
}

void tiling_draw_paper(const Tiling *tiling) {
  Tiles tiles = tiling->tiles;
  for (int i = 0; i < tiles.width * tiles.height; i++) {
    int first = i;
    if (tiles.cells[i] == TILE_HOLE)
      continue;
    while ((i + 1) % tiles.width != 0 && tiles.cells[i + 1] != TILE_HOLE)
      i++;
    scene_box(tiling->scene, rect_union(tiling_box(tiling, first), tiling_box(tiling, i)), 0,
              pen_fill(INK_PAPER));
  }
}

/* Of the two cells that meet at a piece of line, how many are on the board. */
static int count_sides(Tiles tiles, gboolean is_upright, int line, int along) {
  int count = 0;
  for (int at = line - 1; at <= line; at++)
    count += tile_at(tiles, is_upright ? at : along, is_upright ? along : at) != TILE_HOLE;
  return count;
}

static Point crossing(const Tiling *tiling, gboolean is_upright, int line, int along) {
  return (Point){tiling->corner.x + (is_upright ? line : along) * tiling->side,
                 tiling->corner.y + (is_upright ? along : line) * tiling->side};
}

static void draw_runs(const Tiling *tiling, gboolean is_upright, int sides, Pen pen) {
  Tiles tiles = tiling->tiles;
  for (int line = 0; line <= (is_upright ? tiles.width : tiles.height); line++)
    for (int along = 0; along < (is_upright ? tiles.height : tiles.width); along++) {
      int first = along;
      while (count_sides(tiles, is_upright, line, along) == sides)
        along++;
      if (along > first)
        scene_line(tiling->scene, crossing(tiling, is_upright, line, first),
                   crossing(tiling, is_upright, line, along), pen);
    }
}

void tiling_draw_lines(const Tiling *tiling, Pen rule, Pen edge) {
  for (int sides = 2; sides > 0; sides--) {
    draw_runs(tiling, FALSE, sides, sides == 2 ? rule : edge);
    draw_runs(tiling, TRUE, sides, sides == 2 ? rule : edge);
  }
}

Pen tile_pen(char tile, double side, const TileLook *look) {
  double width = CLAMP(0.045 * side, look->hairline, 2.6 * look->hairline);
  return tile == TILE_FIRST    ? (Pen){INK_FIRST, INK_FIRST, width}
         : tile == TILE_SECOND ? (Pen){INK_SECOND_TINT, INK_SECOND, width}
                               : (Pen){INK_FAINT, INK_MUTED, width};
}

Ink tile_type_ink(char tile) {
  return tile == TILE_FIRST ? INK_PAPER : tile == TILE_SECOND ? INK_SECOND : INK_TEXT;
}

void draw_tile_letter(Scene *scene, Rect box, char tile, const TileLook *look) {
  Point centre = rect_centre(box);
  /* Text is centred by its capitals. */
  centre.y -= 0.04 * box.height;
  if (look->has_letters && !tile_is_owned(tile))
    scene_printf(scene, centre,
                 (TextStyle){MAX(0.44 * box.width, MIN(0.62 * box.width, 11 * look->hairline)),
                             INK_TEXT, WEIGHT_MEDIUM, ALIGN_CENTRE},
                 "%c", tile);
}

static void draw_mark(Scene *scene, Rect box, char tile, Pen pen) {
  Point at = rect_centre(box);
  double arm = 0.9 * MARK_RADIUS * box.width;
  if (tile == TILE_SECOND)
    scene_circle(scene, at, MARK_RADIUS * box.width, pen);
  for (int slope = -1; tile == TILE_FIRST && slope <= 1; slope += 2)
    scene_line(scene, (Point){at.x - arm, at.y - slope * arm},
               (Point){at.x + arm, at.y + slope * arm}, pen);
}

void draw_tile_in(Scene *scene, Rect box, char tile, const TileLook *look, Pen pen,
                  gboolean is_plain) {
  double side = box.width;
  if (tile_is_slab(look, tile)) {
    scene_box(scene, rect_inset(box, SLAB_GAP * side + pen.width / 2), SLAB_RADIUS * side, pen);
  } else if (tile_is_mark(look, tile)) {
    draw_mark(scene, box, tile, pen_line(pen.stroke, MAX(0.075 * side, 1.5 * look->hairline)));
  } else {
    scene_circle(scene, rect_centre(box), MAN_RADIUS * side - pen.width / 2, pen);
    if (!is_plain && tile_is_owned(tile) && side > 24 * look->hairline)
      scene_circle(scene, rect_centre(box), 0.66 * MAN_RADIUS * side,
                   pen_line(tile_type_ink(tile), MAX(0.45 * pen.width, look->hairline)));
  }
  if (!is_plain)
    draw_tile_letter(scene, box, tile, look);
}

static void draw_hatching(Scene *scene, Rect box, Pen pen) {
  enum { STROKES = 3 };
  box = rect_inset(box, 0.12 * box.width);
  for (int i = 1; i < 2 * STROKES; i++) {
    double near = MIN(i, STROKES) * box.width / STROKES;
    double far = MAX(i - STROKES, 0) * box.width / STROKES;
    scene_line(scene, (Point){box.x + near, box.y + far}, (Point){box.x + far, box.y + near}, pen);
  }
}

void draw_tile(Scene *scene, Rect box, char tile, const TileLook *look) {
  if (tile_is_piece(tile))
    draw_tile_in(scene, box, tile, look, tile_pen(tile, box.width, look), FALSE);
  else if (tile == TILE_HOLE)
    draw_hatching(scene, box, pen_line(INK_FAINT, look->hairline));
  else if (tile == TILE_ANY)
    scene_text(scene, rect_centre(box),
               (TextStyle){0.6 * box.width, INK_MUTED, .align = ALIGN_CENTRE}, "?");
}

/* Whether the block of cells between two corners is all of the slab. */
static gboolean is_solid(Tiles tiles, const guint *slabs, guint number, int first, int across,
                         int down) {
  if (first % tiles.width + across >= tiles.width || first / tiles.width + down >= tiles.height)
    return FALSE;
  for (int y = 0; y <= down; y++)
    for (int x = 0; x <= across; x++)
      if (slabs[first + y * tiles.width + x] != number)
        return FALSE;
  return TRUE;
}

/* A shape that is no rectangle is the union of its small blocks: in the ink of its edge, and then a
 * little smaller in that of its face. */
Rect tiling_draw_slab(const Tiling *tiling, const guint *slabs, guint number, Pen pen) {
  Tiles tiles = tiling->tiles;
  int first = -1, last = -1, count = 0;
  for (int i = 0; i < tiles.width * tiles.height; i++)
    if (slabs[i] == number) {
      first = count++ ? first : i;
      last = i;
    }
  if (count == 0)
    return (Rect){0};
  double gap = SLAB_GAP * tiling->side, radius = SLAB_RADIUS * tiling->side;
  int across = last % tiles.width - first % tiles.width;
  int down = last / tiles.width - first / tiles.width;
  if (count == (across + 1) * (down + 1) && is_solid(tiles, slabs, number, first, across, down)) {
    Rect box = rect_union(tiling_box(tiling, first), tiling_box(tiling, last));
    scene_box(tiling->scene, rect_inset(box, gap + pen.width / 2), radius, pen);
    return rect_around(rect_centre(box), tiling->side, tiling->side);
  }
  for (int is_face = FALSE; is_face <= TRUE; is_face++)
    for (int i = first; i <= last; i++)
      for (int block = 0; block < 4; block++)
        if (is_solid(tiles, slabs, number, i, block % 2, block / 2)) {
          Rect box = rect_union(tiling_box(tiling, i),
                                tiling_box(tiling, i + block % 2 + block / 2 * tiles.width));
          scene_box(tiling->scene, rect_inset(box, gap + is_face * pen.width),
                    MAX(radius + (0.5 - is_face) * pen.width, 0),
                    pen_fill(is_face ? pen.fill : pen.stroke));
        }
  return tiling_box(tiling, first);
}

void draw_tiles(Scene *scene, Point corner, double side, Tiles tiles, const Rulebook *book) {
  Tiling tiling = {scene, corner, side, tiles, tile_look_of(book)};
  int size = tiles.width * tiles.height;
  guint slabs[MOST_TILES] = {0}, drawn = 0;
  if (book && size <= MOST_TILES)
    slabs_guess(book, tiles, slabs);
  tiling_draw_paper(&tiling);
  tiling_draw_lines(&tiling, pen_line(INK_RULE, 1), pen_line(INK_MUTED, 1.3));
  for (int i = 0; i < size; i++) {
    guint slab = size <= MOST_TILES ? slabs[i] : 0;
    for (drawn = 0; slab && slabs[drawn] != slab;)
      drawn++;
    if (!slab) {
      draw_tile(scene, tiling_box(&tiling, i), tiles.cells[i], &tiling.look);
    } else if (drawn == (guint)i) {
      Rect label =
          tiling_draw_slab(&tiling, slabs, slab, tile_pen(tiles.cells[i], side, &tiling.look));
      draw_tile_letter(scene, label, tiles.cells[i], &tiling.look);
    }
  }
}
