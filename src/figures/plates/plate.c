#include "figures/plates/plate.h"

#include <math.h>

#include "analysis/wording.h"
#include "figures/verdict-mark.h"

#define HEADING_TYPE 15.0

double plate_type_size(double width) {
  return CLAMP(4.6 + 0.02 * width, 6.5, 12);
}

Plate plate_new(Scene *scene, const Board *board, PlateSigns *signs, gboolean mono, double width) {
  double hairline = CLAMP(0.27 + 0.001 * width, 0.33, 0.7);
  return (Plate){scene,    board,         signs, mono, width, plate_type_size(width),
                 hairline, 2.4 * hairline};
}

double plate_temper(double size) {
  return size <= HEADING_TYPE ? size : HEADING_TYPE * pow(size / HEADING_TYPE, 0.65);
}

TextStyle plate_label(const Plate *plate) {
  return (TextStyle){plate->type, INK_TEXT, .align = ALIGN_CENTRE};
}

TextStyle plate_small_label(const Plate *plate, double most) {
  return (TextStyle){MIN(plate->type, most), INK_TEXT, .align = ALIGN_CENTRE};
}

gboolean plate_fits(const Plate *plate, TextStyle style, const char *text) {
  style.size = MIN(style.size, PLATE_SMALL_TYPE);
  return text_width(plate->scene->face, style, text) <= style.room;
}

void plate_formula(Scene *scene, Point at, TextStyle style, const char *letter, const char *rest) {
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

Ink plate_shade(const Plate *plate, Player player) {
  return plate->mono ? INK_FIRST_TINT : player_tint(player);
}

Pen plate_token_pen(const Plate *plate, Player owner) {
  return (Pen){owner == PLAYER_FIRST ? INK_FIRST : INK_PAPER, player_ink(owner), plate->rule};
}

Ink plate_token_ink(Player owner) {
  return owner == PLAYER_FIRST ? INK_PAPER : INK_SECOND;
}

void plate_value(const Plate *plate, Point at, TextStyle style, Result result) {
  static const double symbol = 0.62, lead = 0.78; /* in sizes of the type */
  g_autofree char *amount = wording_amount(plate->board->line->game, result);
  double width = lead * style.size + text_width(plate->scene->face, style, amount);
  double shrink = MIN(1, style.room / width), size = shrink * style.size;
  if (!*amount || size < PLATE_SMALL_TYPE) {
    double alone = MIN(MAX(0.7 * style.size, 5), 0.7 * style.room);
    /* A question mark would be too small to read, and a blank claims nothing either. */
    if (result_is_known(result) || alone >= 5) {
      draw_winner_symbol(plate->scene, at, alone, result.winner, FALSE);
      plate->signs->winners[result.winner] = TRUE;
    }
    return;
  }
  plate->signs->winners[result.winner] = plate->signs->amount = TRUE;
  double left = at.x - shrink * width / 2;
  draw_winner_symbol(plate->scene, (Point){left + symbol * size / 2, at.y}, symbol * size,
                     result.winner, FALSE);
  scene_text(plate->scene, (Point){left + lead * size, at.y},
             (TextStyle){size, winner_ink(result.winner)}, amount);
}

gboolean plate_has_values(const Plate *plate) {
  return plate->board->solution && !position_is_over(plate->board->line->end);
}

void plate_move_number(const Plate *plate, Point at, TextStyle style, guint number) {
  if (number > 0)
    scene_printf(plate->scene, at, style, "%u.", number);
}

GArray *plate_pieces(const Plate *plate) {
  const Board *board = plate->board;
  g_autoptr(GArray) placements = line_placements(board->line);
  GArray *pieces = g_array_sized_new(FALSE, FALSE, sizeof(Piece), placements->len);
  guint set_up = board->line->setup->len;
  for (guint i = 0; i < placements->len; i++) {
    Placement placement = g_array_index(placements, Placement, i);
    Piece piece = {placement.move, placement.player,
                   board->look.numbers && i >= set_up ? i + 1 - set_up : 0,
                   board->layers.last_move && i >= set_up && i + 1 == placements->len};
    g_array_append_val(pieces, piece);
  }
  return pieces;
}

void plate_suggestion(const Plate *plate, Point at, double size) {
  plate->signs->suggestion = TRUE;
  plate_broken_square(plate->scene, at, size);
}

void plate_broken_square(Scene *scene, Point at, double size) {
  scene_box(scene, rect_around(at, size, size), 0,
            (Pen){INK_PAPER, INK_TEXT, MAX(0.06 * size, PLATE_HAIRLINE), TRUE});
}

void plate_corner(const Plate *plate, Rect box, Ink ink) {
  double leg = 0.3 * MIN(box.width, box.height), right = rect_right(box);
  Point corners[] = {{right - leg, box.y}, {right, box.y}, {right, box.y + leg}};
  scene_path(plate->scene, SHAPE_POLYGON, corners, G_N_ELEMENTS(corners), pen_fill(ink));
}
