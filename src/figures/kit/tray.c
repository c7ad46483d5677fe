#include "figures/kit/tray.h"

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/kit/counter.h"
#include "figures/style.h"

#define LEAST_PRINTED_WIDTH 56.0
#define RADIUS 10.0

enum { MOST_BUTTONS = 20, MOST_WIDE_IN_ROW = 6, RANGE_PARTS = 10, MOST_RANGE_LETTERS = 7 };

typedef struct {
  Scene *scene;
  const Board *board;
  const Tray *tray;
  MoveRange buttons[MOST_BUTTONS];
  int count;
} Drawing;

gint64 tray_choice(MoveRange range) {
  return (gint64)range.first << 32 | range.end;
}

static Move move_at(const Drawing *drawing, int index) {
  const Tray *tray = drawing->tray;
  return tray->moves ? tray->moves[index] : tray->move_at(drawing->board->line->end, index);
}

static char *name_at(const Drawing *drawing, int index, Notation notation) {
  return game_move_name(drawing->board->line->game, move_at(drawing, index), notation);
}

/* The best that the player to move can get from any move of the range. */
static Result result_of_range(const Board *board, MoveRange range) {
  if (!board->solution || (guint)range.end > board->solution->moves->len)
    return RESULT_UNKNOWN;
  Result best = solution_move(board->solution, (guint)range.first)->result;
  for (int i = range.first + 1; i < range.end; i++) {
    const Result *result = &solution_move(board->solution, (guint)i)->result;
    if ((result->winner != best.winner || result->remoteness != best.remoteness) &&
        result_compare(*result, best, board->line->end->to_move) > 0)
      best = *result;
  }
  return best;
}

static void add_parts(Drawing *drawing, int first, int end, int most) {
  int step = 1;
  while (end - first > step * (step == 1 ? most : RANGE_PARTS))
    step *= RANGE_PARTS;
  for (; first < end; first += step)
    drawing->buttons[drawing->count++] = (MoveRange){first, MIN(first + step, end)};
}

static void list_buttons(Drawing *drawing) {
  const Board *board = drawing->board;
  const Tray *tray = drawing->tray;
  if (board->choice != TARGET_NONE) {
    add_parts(drawing, (int)(board->choice >> 32), MIN((int)(guint32)board->choice, tray->count),
              MOST_BUTTONS - 1);
  } else if (tray->count > MOST_BUTTONS && board->style.is_print) {
    for (int i = 0; i < tray->count && drawing->count < MOST_BUTTONS; i++)
      if (result_sign_for(result_of_range(board, (MoveRange){i, i + 1}),
                          board->line->end->to_move) > 0)
        add_parts(drawing, i, i + 1, 1);
  } else if (tray->count > MOST_BUTTONS && tray->group_count > 0 &&
             tray->group_count <= MOST_BUTTONS) {
    for (; drawing->count < tray->group_count; drawing->count++)
      drawing->buttons[drawing->count] = tray->groups[drawing->count];
  } else {
    add_parts(drawing, 0, tray->count, MOST_BUTTONS);
  }
}

/* Adds the button's target, and returns its label. */
static char *add_target(const Drawing *drawing, Rect box, MoveRange range) {
  g_autofree char *first = name_at(drawing, range.first, NOTATION_UNICODE);
  if (range.end - range.first == 1) {
    g_autofree char *shortcut = name_at(drawing, range.first, NOTATION_PLAIN);
    board_move_target(drawing->scene, drawing->board, box, RADIUS, move_at(drawing, range.first),
                      shortcut);
    return g_steal_pointer(&first);
  }
  g_autofree char *last = name_at(drawing, range.end - 1, NOTATION_UNICODE);
  board_choice_target(drawing->scene, drawing->board, box, RADIUS, tray_choice(range),
                      range.name ? g_strdup(range.name)
                                 : g_strdup_printf(_("Moves from %s to %s"), first, last),
                      range.shortcut);
  if (range.name)
    return g_strdup(range.name);
  return g_utf8_strlen(first, -1) + g_utf8_strlen(last, -1) <= MOST_RANGE_LETTERS
             ? g_strconcat(first, "–", last, NULL)
             : g_strconcat(first, "…", NULL);
}

/* On screen a button also says what its move does, if the game tells. */
static gboolean has_deeds(const Board *board) {
  return !board->style.is_print && board->line->game->rules->describe_move;
}

static void draw_button(const Drawing *drawing, Rect box, double size, MoveRange range) {
  const Board *board = drawing->board;
  gboolean is_move = range.end - range.first == 1;
  g_autofree char *label = add_target(drawing, box, range);
  Counter button = {label, is_move ? move_at(drawing, range.first) : MOVE_NONE,
                    .has_value = board->solution != NULL, .value = result_of_range(board, range)};
  g_autofree char *deed =
      is_move && has_deeds(board)
          ? board->line->game->rules->describe_move(board->line->end, button.move)
          : NULL;
  button.deed = deed;
  draw_counter(drawing->scene, board, box, is_move ? size : 0.76 * size, &button);
}

static void draw_back_button(Scene *scene, const Board *board, Rect box) {
  scene_box(scene, box, RADIUS, pen_fill(INK_SHADE));
  scene_text(scene, rect_centre(box),
             (TextStyle){15, INK_TEXT, .align = ALIGN_CENTRE, .room = box.width - 10}, _("Back"));
  board_choice_target(scene, board, box, RADIUS, board->choice, g_strdup(_("Back to all moves")),
                      NULL);
}

/* The least width of a button: in print by what is on the buttons, on screen by the whole game. */
static double least_width(const Drawing *drawing, TextStyle style) {
  const Board *board = drawing->board;
  const char *longest = drawing->tray->longest;
  if (!board->style.is_print)
    return MAX(longest ? 0.8 * text_width(board->face, style, longest) + 12 : 0, 40);
  double width = 0;
  for (const MoveRange *at = drawing->buttons; at < drawing->buttons + drawing->count; at++) {
    g_autofree char *name = name_at(drawing, at->first, NOTATION_UNICODE);
    g_autofree char *amount = wording_amount(board->line->game, result_of_range(board, *at));
    width = MAX(width, text_width(board->face, style, name));
    width = MAX(width, text_width(board->face, style, amount) + 0.7 * style.size);
  }
  return width + 0.7 * style.size;
}

/* Returns its bottom. */
static double draw_tally(Scene *scene, const Board *board, double top) {
  g_autofree char *tally = wording_tally(board->solution);
  TextStyle style = style_label(board);
  g_auto(GStrv) lines = text_wrap(scene->face, style, tally, board->style.width);
  for (char **line = lines; *line; line++) {
    scene_text(scene, (Point){board->style.width / 2, top + style.size}, style, *line);
    top += 1.4 * style.size;
  }
  return top;
}

Rect draw_tray(Scene *scene, const Board *board, const Tray *tray, Rect above) {
  gboolean is_print = board->style.is_print;
  double width = board->style.width, type = board->style.type, gap = 0.4 * type;
  if (is_print ? !board_has_values(board) || width < LEAST_PRINTED_WIDTH : !board->interactive)
    return above;
  Drawing drawing = {scene, board, tray};
  list_buttons(&drawing);
  int count = drawing.count + (board->choice != TARGET_NONE);
  TextStyle style = {(is_print ? 1.1 : 1.4) * type};
  double least = least_width(&drawing, style), height = (is_print ? 2.8 : 3.87) * type;
  height += has_deeds(board) ? 1.2 * type : 0;
  int fitting = MAX((int)((width + gap) / (least + gap)), 1);
  int rows = ((is_print ? count : CLAMP(tray->most, 1, MOST_BUTTONS)) + fitting - 1) / fitting;
  int used = count <= MIN(fitting, MOST_WIDE_IN_ROW) ? 1 : rows;
  int in_row = MAX((count + used - 1) / used, 1);
  double pitch = MIN((width + gap) / in_row, MAX(least, (is_print ? 3 : 6.4) * type) + gap);
  double left = (width - in_row * pitch + gap) / 2, top = rect_bottom(above) + 0.67 * type;
  for (int i = 0; i < count; i++) {
    int row = i / in_row, column = i % in_row;
    Rect box = {left + column * pitch, top + row * (height + gap), pitch - gap, height};
    if (i < drawing.count)
      draw_button(&drawing, box, style.size, drawing.buttons[i]);
    else
      draw_back_button(scene, board, box);
  }
  double bottom = top + rows * (height + gap) - gap;
  if (is_print && drawing.count < tray->count)
    bottom = draw_tally(scene, board, bottom);
  return rect_union(above, (Rect){0, top, width, bottom - top});
}
