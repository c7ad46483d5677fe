#include "figures/kit/counter.h"

#include "figures/style.h"
#include "figures/taken-target.h"
#include "figures/verdict-mark.h"

#define RADIUS 10.0
#define PILL_HEIGHT 24.0

Counter counter_of(const Board *board, Move move, const char *name, const Player *holder) {
  if (!holder)
    return (Counter){name, move, .has_value = board_has_values(board),
                     .value = board_result_of(board, move)};
  Counter counter = {name, move, COUNTER_TAKEN, *holder, .turn = board->line->moves->len};
  while (counter.turn > 0 && line_move(board->line, counter.turn - 1) != move)
    counter.turn--;
  counter.is_numbered = counter.turn > 0 && board->look.numbers && board->style.is_print;
  counter.is_last = board->layers.last_move && move == line_last_move(board->line);
  return counter;
}

/* Also sets the ink of the name. */
static Pen pen_of(const Board *board, const Counter *counter, Ink *ink) {
  double hairline = board->style.hairline, rule = board->style.rule;
  gboolean is_print = board->style.is_print;
  Player owner = counter->owner;
  if (counter->state == COUNTER_GONE || counter->state == COUNTER_PREVIEWED) {
    *ink = counter->state == COUNTER_GONE ? INK_FAINT : player_ghost(owner);
    return (Pen){INK_NONE, *ink, hairline, TRUE};
  }
  if (counter->state == COUNTER_TAKEN && is_print) {
    *ink = style_token_ink(owner);
    return style_token_pen(board, owner);
  }
  if (counter->state == COUNTER_TAKEN) {
    *ink = counter->is_lit ? INK_PAPER : player_ink(owner);
    return counter->is_lit ? (Pen){player_ink(owner), INK_PAPER, hairline}
                           : (Pen){player_tint(owner), player_ghost(owner), hairline};
  }
  if (counter->move != MOVE_NONE && counter->move == board->preview) {
    *ink = player_ink(board->line->end->to_move);
    return (Pen){INK_PAPER, *ink, rule};
  }
  *ink = INK_TEXT;
  return (Pen){INK_PAPER, counter->is_bare ? INK_NONE : is_print ? INK_MUTED : INK_FAINT, hairline};
}

static void underline(Scene *scene, Point centre, TextStyle style, const Counter *counter) {
  const char *name = counter->name, *letter = counter->letter;
  g_autofree char *before = g_strndup(name, letter ? (gsize)(letter - name) : 0);
  g_autofree char *part = letter ? g_utf8_substring(letter, 0, 1) : g_strdup(name);
  style.size *= MIN(style.room / text_width(scene->face, style, name), 1);
  Point from = {centre.x - text_width(scene->face, style, name) / 2 +
                    text_width(scene->face, style, before),
                centre.y + 0.55 * style.size};
  scene_line(scene, from, (Point){from.x + text_width(scene->face, style, part), from.y},
             pen_line(style.ink, MAX((letter ? 0.13 : 0.07) * style.size, 0.5)));
}

/* Cuts the room for a note off `box`. */
static Rect take_note(const Board *board, Rect *box) {
  double height = board->style.is_print ? 1.1 * board->style.type : PILL_HEIGHT;
  double pad = 0.07 * box->height;
  if (box->width > 2 * box->height) {
    double width = 0.34 * box->width;
    box->width -= width;
    return (Rect){rect_right(*box) - pad, rect_centre(*box).y - height / 2, width, height};
  }
  *box = (Rect){box->x, box->y + pad, box->width, box->height - height - 2 * pad};
  pad = board->style.is_print ? board->style.hairline : pad;
  return (Rect){box->x + pad, rect_bottom(*box), box->width - 2 * pad, height};
}

void draw_counter(Scene *scene, const Board *board, Rect box, double size, const Counter *counter) {
  gboolean is_print = board->style.is_print;
  TextStyle style = {size, .weight = WEIGHT_MEDIUM, .align = ALIGN_CENTRE};
  if (is_print)
    style.weight = counter->state == COUNTER_TAKEN ? WEIGHT_BOLD : WEIGHT_REGULAR;
  Pen pen = pen_of(board, counter, &style.ink);
  double radius = MIN((is_print ? 0.12 : 0.18) * MIN(box.width, box.height), RADIUS);
  scene_box(scene, box, radius, pen);
  if (counter->is_last)
    draw_corner(scene, rect_inset(box, 0.6 * pen.width + 0.3 * radius), style.ink);
  if (counter->has_value) {
    draw_move_value(scene, board, take_note(board, &box), counter->value);
  } else if (counter->is_numbered) {
    Rect note = take_note(board, &box);
    draw_move_number(scene, rect_centre(note),
                     (TextStyle){MAX(0.9 * board->style.type, PRINT_SMALL_TYPE),
                                 counter->state == COUNTER_GONE ? INK_TEXT : style.ink,
                                 .align = ALIGN_CENTRE, .room = note.width},
                     counter->turn);
  }
  style.room = (box.width < 4 * PRINT_SMALL_TYPE ? 0.96 : 0.88) * box.width;
  if (counter->deed) {
    TextStyle small = style_small_label(board, 0.7 * size);
    small.room = style.room;
    scene_text(scene, (Point){rect_centre(box).x, rect_centre(box).y + 0.55 * size}, small,
               counter->deed);
    box.height -= 1.3 * small.size;
  }
  scene_text(scene, rect_centre(box), style, counter->name);
  if (counter->is_lit && (is_print || counter->letter))
    underline(scene, rect_centre(box), style, counter);
}

void counter_target(Scene *scene, const Board *board, Rect box, const Counter *counter) {
  if (counter->state != COUNTER_FREE)
    taken_target(scene, board, box, counter->name, NULL, counter->owner);
  else if (!position_is_over(board->line->end))
    board_move_target(scene, board, box, RADIUS, counter->move, counter->name);
}
