#include "figures/verdict-mark.h"

#include "analysis/wording.h"

char *winner_label(Typeface face, TextStyle style, const Game *game, Winner winner) {
  enum { MOST_LETTERS = 24 };
  const char *name = wording_winner_in(game, winner);
  char *label = g_strdup(name);
  if (g_str_equal(name, wording_winner(winner)))
    return label;
  for (glong kept = MIN(g_utf8_strlen(name, -1) - 2, MOST_LETTERS);
       kept > 0 && 0.75 * text_width(face, style, label) > style.room; kept--) {
    g_autofree char *start = g_utf8_substring(name, 0, kept);
    g_free(label);
    label = g_strconcat(g_strchomp(start), "…", NULL);
  }
  return label;
}

Ink player_ink(Player player) {
  return player == PLAYER_FIRST ? INK_FIRST : INK_SECOND;
}

Ink player_ghost(Player player) {
  return player == PLAYER_FIRST ? INK_FIRST_GHOST : INK_SECOND_GHOST;
}

Ink player_tint(Player player) {
  return player == PLAYER_FIRST ? INK_FIRST_TINT : INK_SECOND_TINT;
}

Ink winner_ink(Winner winner) {
  return winner == WINNER_FIRST ? INK_FIRST : winner == WINNER_SECOND ? INK_SECOND : INK_MUTED;
}

Pen winner_ground(Winner winner) {
  if (winner == WINNER_UNKNOWN)
    return (Pen){.stroke = INK_RULE, .width = 1, .dashed = TRUE};
  if (winner == WINNER_DRAW)
    return (Pen){INK_PAPER, INK_RULE, 1};
  return pen_fill(winner == WINNER_FIRST ? INK_FIRST_TINT : INK_SECOND_TINT);
}

void draw_winner_triangle(Scene *scene, Point centre, double size, Player winner, Ink ink) {
  double x = centre.x, y = centre.y, half = size / 2;
  double rise = (winner == PLAYER_FIRST ? 0.88 : -0.88) * half;
  Point corners[] = {{x, y - rise}, {x + half, y + rise}, {x - half, y + rise}};
  scene_path(scene, SHAPE_POLYGON, corners, G_N_ELEMENTS(corners), pen_fill(ink));
}

void draw_winner_symbol(Scene *scene, Point centre, double size, Winner winner, gboolean solving) {
  Ink ink = winner_ink(winner);
  double x = centre.x, y = centre.y;
  if (winner == WINNER_FIRST || winner == WINNER_SECOND) {
    draw_winner_triangle(scene, centre, size, winner == WINNER_FIRST ? PLAYER_FIRST : PLAYER_SECOND,
                         ink);
  } else if (winner == WINNER_DRAW) {
    for (int side = -1; side <= 1; side += 2)
      scene_box(scene, rect_around((Point){x, y + side * 0.2 * size}, size, 0.17 * size), 0,
                pen_fill(ink));
  } else if (solving) {
    for (int dot = -1; dot <= 1; dot++)
      scene_circle(scene, (Point){x + dot * 0.4 * size, y}, 0.11 * size, pen_fill(ink));
  } else {
    scene_text(scene, centre, (TextStyle){1.2 * size, ink, WEIGHT_MEDIUM, ALIGN_CENTRE}, "?");
  }
}

void draw_verdict_line(Scene *scene, Point centre, TextStyle style, const char *verdict,
                       Winner winner, gboolean solving) {
  static const double symbol = 0.75, lead = 1.2; /* in sizes of the type */
  double natural = lead * style.size + text_width(scene->face, style, verdict);
  double shrink = MIN(1, style.room / natural), left = centre.x - shrink * natural / 2;
  style.size *= shrink;
  style.align = ALIGN_LEFT;
  style.room = shrink * natural - lead * style.size; /* in case small type is enlarged later */
  draw_winner_symbol(scene, (Point){left + symbol * style.size / 2, centre.y}, symbol * style.size,
                     winner, solving);
  scene_text(scene, (Point){left + lead * style.size, centre.y}, style, verdict);
}

void draw_suggestion(Scene *scene, Point centre, double size) {
  scene_box(scene, rect_around(centre, size, size), 0.12 * size,
            (Pen){INK_PAPER, INK_MUTED, MAX(0.075 * size, 1), TRUE});
}

static gboolean is_loss(Winner winner, Player mover) {
  return winner == winner_of(player_other(mover));
}

Pen move_ground(Winner winner, Player mover) {
  if (winner == winner_of(mover))
    return pen_fill(player_ink(mover));
  if (winner == WINNER_DRAW)
    return (Pen){INK_PAPER, INK_MUTED, 1.4};
  return is_loss(winner, mover) ? pen_fill(INK_SHADE) : winner_ground(winner);
}

Ink move_ink(Winner winner, Player mover) {
  return winner == winner_of(mover) ? INK_PAPER : winner == WINNER_DRAW ? INK_TEXT : INK_MUTED;
}

void draw_move_symbol(Scene *scene, Point centre, double size, Winner winner, Player mover,
                      gboolean solving) {
  double x = centre.x, y = centre.y;
  if (winner == winner_of(mover)) {
    Point tick[] = {
        {x - 0.5 * size, y}, {x - 0.15 * size, y + 0.38 * size}, {x + 0.5 * size, y - 0.42 * size}};
    scene_path(scene, SHAPE_LINE, tick, G_N_ELEMENTS(tick), pen_line(INK_PAPER, 0.21 * size));
  } else if (is_loss(winner, mover)) {
    draw_winner_triangle(scene, centre, 0.85 * size, player_other(mover),
                         player_ghost(player_other(mover)));
  } else {
    draw_winner_symbol(scene, centre, size, winner, solving);
  }
}

char *move_amount(const Game *game, Result result) {
  return result.has_margin ? notation_number(ABS(result.margin)) : wording_amount(game, result);
}

void draw_move_tile(Scene *scene, Rect box, double radius, Winner winner, Player mover,
                    gboolean solving) {
  scene_box(scene, box, radius, move_ground(winner, mover));
  draw_move_symbol(scene, rect_centre(box), 0.52 * MIN(box.width, box.height), winner, mover,
                   solving);
}

void draw_result_pill(Scene *scene, Rect box, const Position *position, Result result,
                      gboolean solving) {
  Player mover = position->to_move;
  g_autofree char *amount = move_amount(position->game, result);
  double symbol = 0.38 * box.height, gap = *amount ? 0.2 * box.height : 0;
  TextStyle style = {0.53 * box.height, move_ink(result.winner, mover),
                     is_loss(result.winner, mover) ? WEIGHT_REGULAR : WEIGHT_BOLD,
                     .room = box.width - symbol - gap - 0.4 * box.height};
  double width = symbol + gap + MIN(text_width(scene->face, style, amount), style.room);
  Point start = {rect_centre(box).x - width / 2, rect_centre(box).y};
  scene_box(scene, box, box.height / 2, move_ground(result.winner, mover));
  draw_move_symbol(scene, (Point){start.x + symbol / 2, start.y}, symbol, result.winner, mover,
                   solving);
  scene_text(scene, (Point){start.x + symbol + gap, start.y}, style, amount);
}
