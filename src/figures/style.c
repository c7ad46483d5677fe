#include "figures/style.h"

#include <math.h>

#include "analysis/wording.h"
#include "figures/verdict-mark.h"

#define HEADING_TYPE 15.0
/* Of the document's text. */
#define LABEL_SHARE 0.8
#define HEADING_SHARE 1.3
/* A board of this many points needs them all for its cells. */
#define BARE_WIDTH 42.0

double style_type_size(double width, double text_size) {
  return text_size > 0 ? MAX(MIN(LABEL_SHARE * text_size, width / 12), 6.5)
                       : CLAMP(4.6 + 0.02 * width, 6.5, 12);
}

double style_margin(const Board *board) {
  double width = board->style.width;
  return MAX(MIN(0.2 * width, (width - BARE_WIDTH) / 2), 0);
}

BoardStyle style_for_print(const Board *board, double width, gboolean mono, BoardSigns *signs) {
  double hairline = CLAMP(0.27 + 0.001 * width, 0.33, 0.7);
  double type = style_type_size(width, board->text_size);
  return (BoardStyle){TRUE, mono, width, type, hairline, 2.4 * hairline, signs};
}

double style_temper(const Board *board, double size) {
  if (board->text_size > 0)
    return MIN(size, MAX(HEADING_SHARE * board->text_size, board->style.type));
  return !board->style.is_print || size <= HEADING_TYPE
             ? size
             : HEADING_TYPE * pow(size / HEADING_TYPE, 0.65);
}

TextStyle style_label(const Board *board) {
  return (TextStyle){board->style.type, board->style.is_print ? INK_TEXT : INK_MUTED,
                     .align = ALIGN_CENTRE};
}

TextStyle style_small_label(const Board *board, double most) {
  TextStyle style = style_label(board);
  style.size = MIN(style.size, most);
  return style;
}

Pen style_hairline(const Board *board) {
  return pen_line(board->style.is_print ? INK_TEXT : INK_RULE, board->style.hairline);
}

double style_piece_size(const Board *board, double side) {
  gboolean has_corners =
      (board->layers.coordinates && side > LEAST_NUMBERED_CELL) || board->look.numbers;
  return side * (side < 16 ? 0.68 : has_corners && side < 30 ? 0.42 : 0.52);
}

TextStyle style_piece_type(const Board *board, Player owner, double size, double room) {
  TextStyle style = {style_temper(board, size), player_ink(owner), WEIGHT_MEDIUM, ALIGN_CENTRE,
                     .room = room};
  if (board->style.is_print)
    style.weight = owner == PLAYER_FIRST ? WEIGHT_BOLD : WEIGHT_REGULAR;
  return style;
}

gboolean style_fits(const Board *board, TextStyle style, const char *text) {
  style.size = MIN(style.size, PRINT_SMALL_TYPE);
  return text_width(board->face, style, text) <= style.room;
}

void draw_formula(Scene *scene, Point at, TextStyle style, const char *letter, const char *rest) {
  TextStyle italic = style;
  italic.italic = TRUE;
  /* An italic letter leans out of its own width, an f most of all. */
  Rect ink = text_ink(scene->face, (TextStyle){style.size, .weight = style.weight, .italic = TRUE},
                      (Point){0, 0}, letter);
  double lead = MAX(text_width(scene->face, italic, letter) + 0.06 * style.size,
                    rect_right(ink) + 0.02 * style.size);
  double width = lead + text_width(scene->face, style, rest);
  double shrink = style.room > 0 ? MIN(1, style.room / width) : 1;
  if (style.align != ALIGN_LEFT)
    at.x -= shrink * width * (style.align == ALIGN_CENTRE ? 0.5 : 1);
  style = (TextStyle){shrink * style.size, style.ink, style.weight};
  scene_text(scene, at, (TextStyle){style.size, style.ink, style.weight, .italic = TRUE}, letter);
  scene_text(scene, (Point){at.x + shrink * lead, at.y}, style, rest);
}

Ink style_shade(const Board *board, Player player) {
  return board->style.mono ? INK_FIRST_TINT : player_tint(player);
}

Pen style_token_pen(const Board *board, Player owner) {
  return (Pen){owner == PLAYER_FIRST ? INK_FIRST : INK_PAPER, player_ink(owner), board->style.rule};
}

Ink style_token_ink(Player owner) {
  return owner == PLAYER_FIRST ? INK_PAPER : INK_SECOND;
}

void draw_value_sign(Scene *scene, const Board *board, Point at, TextStyle style, Result result) {
  static const double symbol = 0.62, lead = 0.78; /* in sizes of the type */
  g_autofree char *amount = wording_amount(board->line->game, result);
  double width = lead * style.size + text_width(board->face, style, amount);
  double shrink = MIN(1, style.room / width), size = shrink * style.size;
  if (!*amount || size < PRINT_SMALL_TYPE) {
    double alone = MIN(MAX(0.7 * style.size, 5), 0.7 * style.room);
    /* A question mark would be too small to read, and a blank claims nothing either. */
    if (result_is_known(result) || alone >= 5) {
      draw_winner_symbol(scene, at, alone, result.winner, FALSE);
      board->style.signs->winners[result.winner] = TRUE;
    }
    return;
  }
  board->style.signs->winners[result.winner] = board->style.signs->amount = TRUE;
  double left = at.x - shrink * width / 2;
  draw_winner_symbol(scene, (Point){left + symbol * size / 2, at.y}, symbol * size, result.winner,
                     FALSE);
  scene_text(scene, (Point){left + lead * size, at.y}, (TextStyle){size, winner_ink(result.winner)},
             amount);
}

void draw_move_value(Scene *scene, const Board *board, Rect box, Result result) {
  if (board->style.is_print)
    draw_value_sign(scene, board, rect_centre(box),
                    (TextStyle){board->style.type, .room = box.width}, result);
  else
    draw_result_pill(scene, box, board->line->end, result, board->solving);
}

void draw_move_number(Scene *scene, Point at, TextStyle style, guint number) {
  if (number > 0)
    scene_printf(scene, at, style, "%u.", number);
}

void draw_suggestion_sign(Scene *scene, const Board *board, Point at, double size) {
  board->style.signs->suggestion = TRUE;
  draw_broken_square(scene, at, size);
}

void draw_broken_square(Scene *scene, Point at, double size) {
  scene_box(scene, rect_around(at, size, size), 0,
            (Pen){INK_PAPER, INK_TEXT, MAX(0.06 * size, PRINT_HAIRLINE), TRUE});
}

void draw_corner(Scene *scene, Rect box, Ink ink) {
  double leg = 0.3 * MIN(box.width, box.height), right = rect_right(box);
  Point corners[] = {{right - leg, box.y}, {right, box.y}, {right, box.y + leg}};
  scene_path(scene, SHAPE_POLYGON, corners, G_N_ELEMENTS(corners), pen_fill(ink));
}
