#include "games/lines/cell-plate.h"

#include <math.h>

#include "figures/area.h"
#include "figures/verdict-mark.h"
#include "games/lines/marks-board.h"

/* In a smaller cell a number stands on its mark, and not in a corner. */
#define LEAST_CORNER_SIDE 24.0

/* A nought is a ring around the number, and a cross has only its four tips. */
static void draw_numbered_mark(const Plate *plate, Rect cell, Mark mark, Piece piece) {
  double side = cell.height;
  Point centre = rect_centre(cell);
  if (mark == MARK_O)
    stroke_mark(plate->scene, centre, 0.86 * side, mark,
                pen_line(player_ink(piece.player), MAX(0.04 * side, plate->hairline)));
  for (int tip = 0; mark == MARK_X && tip < 4; tip++) {
    Point way = {tip % 2 ? side : -side, tip < 2 ? side : -side};
    scene_line(plate->scene, (Point){centre.x + 0.29 * way.x, centre.y + 0.29 * way.y},
               (Point){centre.x + 0.41 * way.x, centre.y + 0.41 * way.y},
               pen_line(player_ink(piece.player), MAX(0.07 * side, plate->hairline)));
  }
  scene_printf(plate->scene, centre,
               (TextStyle){MIN(0.6 * side, MAX(0.48 * side, 6.5)), INK_TEXT,
                           piece.player == PLAYER_FIRST ? WEIGHT_BOLD : WEIGHT_REGULAR,
                           ALIGN_CENTRE, .room = 0.74 * side},
               "%u", piece.number);
}

void plate_mark(const Plate *plate, Rect cell, Mark mark, Piece piece, gboolean is_light) {
  double side = MIN(cell.width, cell.height);
  if (piece.number && cell.width < LEAST_CORNER_SIDE) {
    draw_numbered_mark(plate, cell, mark, piece);
    return;
  }
  double weight = 0.15 * plate_temper(0.5 * side) * (is_light ? 0.4 : 1);
  double size = (piece.number && side < 40 ? 0.42 : side < 16 ? 0.56 : 0.5) * side;
  stroke_mark(plate->scene, rect_centre(cell), size, mark,
              pen_line(player_ink(piece.player), MAX(weight, PLATE_HAIRLINE)));
  TextStyle style = plate_small_label(plate, MAX(0.22 * side, PLATE_SMALL_TYPE));
  double in = 0.05 * side;
  style.align = ALIGN_RIGHT;
  plate_move_number(plate, (Point){rect_right(cell) - in, cell.y + in + 0.4 * style.size}, style,
                    piece.number);
}

void plate_strike(const Plate *plate, Point from, Point to, double side, Player maker) {
  double reach = 0.36 * side / MAX(fabs(to.x - from.x), fabs(to.y - from.y));
  Point past = {reach * (to.x - from.x), reach * (to.y - from.y)};
  Pen pen = pen_line(plate->mono ? INK_FAINT : player_ghost(maker),
                     MAX(0.24 * plate_temper(0.5 * side), 1));
  /* Numbers must be read through it. */
  if (plate->board->look.numbers) {
    pen = pen_line(plate_shade(plate, maker), (side < LEAST_CORNER_SIDE ? 0.8 : 0.3) * side);
    past = side < LEAST_CORNER_SIDE ? (Point){0, 0} : (Point){0.7 * past.x, 0.7 * past.y};
  }
  scene_line(plate->scene, (Point){from.x - past.x, from.y - past.y},
             (Point){to.x + past.x, to.y + past.y}, pen);
}

/* Of the widest of the numbers from `first` to `last`. */
static double number_width(const Plate *plate, int first, int last) {
  g_autofree char *one = notation_number(first), *other = notation_number(last);
  return MAX(text_width(plate->scene->face, plate_label(plate), one),
             text_width(plate->scene->face, plate_label(plate), other));
}

double plate_coordinates_room(const Plate *plate, Area area) {
  if (!plate->board->layers.coordinates)
    return 0;
  return number_width(plate, area.row + 1, area.row + area.rows) + 0.45 * plate->type;
}

void plate_coordinates(const Plate *plate, Area area, Rect cells, double gap) {
  if (!plate->board->layers.coordinates)
    return;
  double side = cells.width / area.columns;
  TextStyle style = plate_small_label(plate, MAX(0.7 * side, PLATE_SMALL_TYPE));
  gboolean is_lettered = area.column >= 0 && area.column + area.columns <= CELL_NAME_MOST_SIDE;
  double widest = is_lettered
                      ? 0.95 * style.size
                      : number_width(plate, area.column + 1, area.column + area.columns) + 2;
  int every = (int)ceil(widest / side);
  for (int i = 0; i < area.columns; i += every) {
    g_autofree char *name = area_column_name(area.column + i);
    style.italic = g_ascii_isalpha(*name);
    scene_text(plate->scene,
               (Point){cells.x + (i + 0.5) * side, rect_bottom(cells) + gap + 0.8 * style.size},
               style, name);
  }
  style.italic = FALSE;
  style.align = ALIGN_RIGHT;
  every = (int)ceil(style.size / side);
  for (int i = 0; i < area.rows; i += every) {
    g_autofree char *name = notation_number(area.row + i + 1);
    scene_text(plate->scene,
               (Point){cells.x - gap - 0.45 * plate->type, rect_bottom(cells) - (i + 0.5) * side},
               style, name);
  }
}
