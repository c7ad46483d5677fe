#include "figures/print/print-marks.h"

#include "figures/author-marks.h"
#include "figures/style.h"

enum { MOST_LABEL_LETTERS = 40 };

/* A label stands in a corner of a roomy place, and takes the place of any type under it. */
static void print_label(Scene *scene, const Board *board, Rect place, const char *label) {
  TextStyle style = {1.1 * board->style.type, INK_MARK, WEIGHT_BOLD, ALIGN_CENTRE, .italic = TRUE};
  style.size = CLAMP(0.8 * place.height, PRINT_SMALL_TYPE, style.size);
  style.room = MAX(0.9 * place.width, style.size);
  g_autoptr(GString) shown = g_string_new(label);
  for (glong kept = MIN(g_utf8_strlen(label, -1) - 1, MOST_LABEL_LETTERS);
       kept > 0 && !style_fits(board, style, shown->str); kept--) {
    g_string_truncate(shown, (gsize)(g_utf8_offset_to_pointer(label, kept) - label));
    g_string_append(shown, "…");
  }
  double width = MIN(text_width(scene->face, style, shown->str), style.room) + 0.3 * style.size;
  Rect box = rect_around(rect_centre(place), width, 1.1 * style.size);
  if (place.height > 3 * style.size)
    box = (Rect){place.x + board->style.rule, rect_bottom(place) - box.height - board->style.rule,
                 box.width, box.height};
  for (guint i = scene->shapes->len; i-- > 0;) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind == SHAPE_TEXT && rect_overlaps(shape_ink(scene, shape), box))
      g_array_remove_index(scene->shapes, i);
  }
  scene_box(scene, box, 0.2 * style.size, pen_fill(INK_PAPER));
  scene_text(scene, rect_centre(box), style, shown->str);
}

void print_author_marks(Scene *scene, const Board *board, const Node *node) {
  g_autoptr(GArray) marks = node_marks(node);
  for (guint i = 0; i < marks->len; i++) {
    const NodeMark *mark = &g_array_index(marks, NodeMark, i);
    const Place *place = scene_find_place(scene, mark->place);
    if (!place)
      continue;
    if (mark->kind == MARK_LABEL) {
      print_label(scene, board, place->box, mark->label);
      continue;
    }
    /* A white rim shows the sign on a black stone. In one ink a broken line keeps it from being
     * taken for a cross or a nought. */
    double side = MIN(place->box.width, place->box.height);
    /* A roomy cell may have its number in a corner, which a square must leave alone. */
    double r = (mark->kind == MARK_SQUARE && side > 3 * board->style.type ? 0.34 : 0.44) * side;
    Pen pen = {.stroke = INK_MARK,
               .width = CLAMP(0.1 * r, board->style.hairline, board->style.rule),
               .dashed =
                   board->style.mono && (mark->kind == MARK_CIRCLE || mark->kind == MARK_CROSS)};
    draw_author_sign(scene, rect_centre(place->box), r, mark, pen_line(INK_PAPER, 2 * pen.width));
    draw_author_sign(scene, rect_centre(place->box), r, mark, pen);
  }
}
