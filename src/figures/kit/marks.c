#include "figures/kit/marks.h"

#include <math.h>

#include "figures/verdict-mark.h"

/* In a smaller printed cell a number stands on its mark, and not in a corner. */
#define LEAST_CORNER_SIDE 24.0
#define LEAST_DOTTED_SIDE 44.0

static void stroke_mark(Scene *scene, Point centre, double size, gboolean is_cross, Pen pen) {
  double arm = 0.45 * size;
  if (!is_cross)
    scene_circle(scene, centre, size / 2, pen);
  for (int slope = -1; is_cross && slope <= 1; slope += 2)
    scene_line(scene, (Point){centre.x - arm, centre.y - slope * arm},
               (Point){centre.x + arm, centre.y + slope * arm}, pen);
}

void draw_mark(const Grid *grid, Point centre, double size, gboolean is_cross, Ink ink) {
  stroke_mark(grid->scene, centre, size, is_cross,
              pen_line(ink, MAX(0.14 * size, 1.5 * grid->board->style.hairline)));
}

/* A nought is a ring around the number, and a cross has only its four tips, or on screen is pale.
 */
static void draw_numbered_mark(const Grid *grid, Rect cell, gboolean is_cross, Piece piece) {
  const Board *board = grid->board;
  double side = cell.height;
  Point centre = rect_centre(cell);
  if (!is_cross)
    stroke_mark(grid->scene, centre, 0.86 * side, is_cross,
                pen_line(player_ink(piece.player), MAX(0.04 * side, board->style.hairline)));
  else if (!board->style.is_print)
    draw_mark(grid, centre, 0.7 * side, TRUE, player_ghost(piece.player));
  for (int tip = 0; is_cross && board->style.is_print && tip < 4; tip++) {
    Point way = {tip % 2 ? side : -side, tip < 2 ? side : -side};
    scene_line(grid->scene, (Point){centre.x + 0.29 * way.x, centre.y + 0.29 * way.y},
               (Point){centre.x + 0.41 * way.x, centre.y + 0.41 * way.y},
               pen_line(player_ink(piece.player), MAX(0.07 * side, board->style.hairline)));
  }
  scene_printf(grid->scene, centre,
               (TextStyle){MIN(0.6 * side, MAX(0.46 * side, 6.5)), INK_TEXT,
                           piece.player == PLAYER_FIRST ? WEIGHT_BOLD : WEIGHT_REGULAR,
                           ALIGN_CENTRE, .room = 0.74 * side},
               "%u", piece.number);
}

void grid_draw_mark(const Grid *grid, Rect box, gboolean is_cross, Piece piece, gboolean is_light) {
  const Board *board = grid->board;
  double side = MIN(box.width, box.height);
  if (piece.number && (box.width < LEAST_CORNER_SIDE || !board->style.is_print)) {
    draw_numbered_mark(grid, box, is_cross, piece);
    return;
  }
  double weight = 0.15 * style_temper(board, 0.5 * side) * (is_light ? 0.4 : 1);
  double size = (!piece.number ? 0.54 : side < 40 ? 0.42 : 0.48) * side, in = 0.05 * side;
  stroke_mark(grid->scene, rect_centre(box), size, is_cross,
              pen_line(player_ink(piece.player), MAX(weight, board->style.hairline)));
  TextStyle style = style_small_label(board, MAX(0.22 * side, PRINT_SMALL_TYPE));
  style.align = ALIGN_RIGHT;
  draw_move_number(grid->scene, (Point){rect_right(box) - in, box.y + in + 0.4 * style.size}, style,
                   piece.number);
}

void grid_draw_stone(const Grid *grid, Rect box, Piece piece, Ink ink) {
  const Board *board = grid->board;
  double side = box.width, outline = CLAMP(0.05 * side, board->style.hairline, board->style.rule);
  scene_circle(grid->scene, rect_centre(box),
               (board->style.is_print ? 0.47 : 0.44) * side - outline / 2,
               (Pen){piece.player == PLAYER_FIRST ? ink : INK_PAPER, ink, outline});
  TextStyle style = style_piece_type(board, piece.player, 0.46 * side, 0.8 * side);
  style.size = MIN(0.62 * side, MAX(style.size, 6.5));
  style.ink = style_token_ink(piece.player);
  if (piece.number)
    scene_printf(grid->scene, rect_centre(box), style, "%u", piece.number);
  else if (piece.is_last)
    scene_circle(grid->scene, rect_centre(box), 0.14 * side, pen_fill(style.ink));
}

void grid_draw_last(const Grid *grid, Rect box, Player player) {
  double in = 0.11 * grid->side;
  if (grid->board->style.is_print || grid->side < LEAST_DOTTED_SIDE)
    grid_light(grid, box, style_shade(grid->board, player));
  else
    scene_circle(grid->scene, (Point){rect_right(box) - in, box.y + in},
                 MAX(0.028 * grid->side, 2.2), pen_fill(player_ink(player)));
}

void grid_strike(const Grid *grid, Point from, Point to, Player maker) {
  const Board *board = grid->board;
  double side = grid->side;
  double reach =
      (board->style.is_print ? 0.36 : 0.2) * side / MAX(fabs(to.x - from.x), fabs(to.y - from.y));
  Point past = {reach * (to.x - from.x), reach * (to.y - from.y)};
  Pen pen = pen_line(board->style.mono ? INK_FAINT : player_ghost(maker),
                     MAX(0.24 * style_temper(board, 0.5 * side), 1));
  /* Numbers must be read through it. */
  if (board->look.numbers && board->style.is_print) {
    pen = pen_line(style_shade(board, maker), (side < LEAST_CORNER_SIDE ? 0.8 : 0.3) * side);
    past = side < LEAST_CORNER_SIDE ? (Point){0, 0} : (Point){0.7 * past.x, 0.7 * past.y};
  }
  scene_line(grid->scene, (Point){from.x - past.x, from.y - past.y},
             (Point){to.x + past.x, to.y + past.y}, pen);
}
