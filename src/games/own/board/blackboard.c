#include <math.h>

#include "base/i18n.h"
#include "figures/style.h"
#include "games/own/board/pictures.h"

enum { MOST_FIGURES = 36 };

static char *figure_text(gint64 number) {
  return number < 0 ? g_strdup_printf(MINUS_SIGN "%" G_GUINT64_FORMAT, -(guint64)number)
                    : g_strdup_printf("%" G_GINT64_FORMAT, number);
}

/* Returns the room to write in. */
static Rect draw_slate(Scene *scene, const Board *board, Rect box) {
  if (board->style.is_print) {
    scene_box(scene, rect_inset(box, board->style.rule / 2), 2,
              pen_line(INK_TEXT, board->style.rule));
    return rect_inset(box, 2 * board->style.rule);
  }
  Rect slate = {box.x + 14, box.y + 8, box.width - 28, box.height - 22};
  double ledge = rect_bottom(slate);
  scene_box(scene, slate, 10, (Pen){INK_PAPER, INK_MUTED, 7});
  scene_box(scene, (Rect){box.x + 2, ledge - 2, box.width - 4, 10}, 5, pen_fill(INK_MUTED));
  scene_box(scene, (Rect){rect_right(slate) - 108, ledge - 10, 34, 7}, 3, pen_fill(INK_FIRST));
  scene_box(scene, (Rect){rect_right(slate) - 64, ledge - 10, 26, 7}, 3, pen_fill(INK_SECOND));
  return rect_inset(slate, 18);
}

/* The move in preview shows its numbers in the place of those that it changes. */
static void draw_figure(Scene *scene, const Sitting *sitting, Rect cell, guint index,
                        gboolean has_names) {
  const Board *board = sitting->board;
  gint64 number = index < sitting->now.length ? sitting->now.cells[index] : 0;
  double size = board->style.is_print ? 1.7 * board->style.type : 96;
  TextStyle style = {MIN(size, (has_names ? 0.52 : 0.7) * cell.height), INK_TEXT, WEIGHT_MEDIUM,
                     ALIGN_CENTRE, .room = 0.88 * cell.width};
  gboolean is_named = index < sitting->book->number_count;
  if (board->preview != MOVE_NONE && is_named) {
    gint64 next = own_move_state(board->line->game, board->preview).cells[index];
    style.ink = next == number ? INK_TEXT : INK_ACCENT;
    number = next;
  }
  g_autofree char *text = index == MOST_FIGURES - 1 && sitting->now.length > MOST_FIGURES
                              ? g_strdup("…")
                              : figure_text(number);
  TextStyle name = {board->style.is_print ? board->style.type : MAX(0.26 * style.size, 13),
                    INK_MUTED, .align = ALIGN_CENTRE, .italic = TRUE, .room = style.room};
  Point at = rect_centre(cell);
  at.y -= has_names ? 0.65 * name.size : 0;
  scene_text(scene, at, style, text);
  if (has_names && is_named)
    scene_text(scene, (Point){at.x, at.y + 0.45 * style.size + 0.7 * name.size}, name,
               number_name(sitting->book, index));
}

void draw_blackboard(Scene *scene, const Sitting *sitting) {
  const BoardStyle *style = &sitting->board->style;
  guint count = CLAMP(sitting->now.length, 1, MOST_FIGURES);
  guint rows = count <= MOST_IN_ONE_ROW ? 1 : (guint)ceil(sqrt(count / 3.0));
  guint columns = (count + rows - 1) / rows;
  gboolean has_names = sitting->board->layers.coordinates && sitting->book->number_count > 0;
  double printed = (rows * (has_names ? 3.6 : 2.4)) * style->type + 4 * style->rule;
  scene->frame = (Rect){0, 0, style->width, style->is_print ? printed : STAGE_HEIGHT};
  Rect room = draw_slate(scene, sitting->board, scene->frame);
  Rect cell = {0, 0, room.width / columns, room.height / rows};
  for (guint i = 0; i < count; i++) {
    guint row = i / columns;
    cell.x = room.x + i % columns * cell.width;
    cell.y = room.y + row * cell.height;
    draw_figure(scene, sitting, cell, i, has_names);
  }
}
