#include "figures/author-marks.h"

#include "base/i18n.h"
#include "figures/mark-arrow.h"
#include "figures/mark-ground.h"
#include "figures/mark-label.h"

#define LARGEST_MARK 120.0

static void draw_outline(Scene *scene, Point c, double r, const NodeMark *mark, Pen pen) {
  if (mark->kind == MARK_CIRCLE) {
    scene_circle(scene, c, r, pen);
  } else if (mark->kind == MARK_SQUARE) {
    scene_box(scene, rect_around(c, 1.7 * r, 1.7 * r), 0.04 * r, pen);
  } else if (mark->kind == MARK_TRIANGLE) {
    Point corners[] = {{c.x, c.y - r}, {c.x + r, c.y + 0.8 * r}, {c.x - r, c.y + 0.8 * r}};
    scene_path(scene, SHAPE_POLYGON, corners, G_N_ELEMENTS(corners), pen);
  } else if (mark->kind == MARK_CROSS) {
    for (int side = -1; side <= 1; side += 2)
      scene_line(scene, (Point){c.x - 0.7 * r, c.y + 0.7 * side * r},
                 (Point){c.x + 0.7 * r, c.y - 0.7 * side * r}, pen);
  }
}

static void draw_sign(Scene *scene, const Board *board, Rect place, const NodeMark *mark) {
  BoardStyle style = board->style;
  double side = MIN(place.width, place.height), r = 0.44 * MIN(side, LARGEST_MARK);
  if (!style.is_print) {
    draw_outline(scene, rect_centre(place), r, mark, pen_line(INK_MARK, CLAMP(0.07 * r, 2, 3.5)));
    return;
  }
  /* A roomy cell may have its number in a corner, which a square must leave alone. */
  r = (mark->kind == MARK_SQUARE && side > 3 * style.type ? 0.34 : 0.44) * side;
  /* A white rim shows the sign on a black stone. In one ink a broken line keeps it from being taken
   * for a cross or a nought. */
  Pen pen = {.stroke = INK_MARK,
             .width = CLAMP(0.1 * r, style.hairline, style.rule),
             .dashed = style.mono && (mark->kind == MARK_CIRCLE || mark->kind == MARK_CROSS)};
  draw_outline(scene, rect_centre(place), r, mark, pen_line(INK_PAPER, 2 * pen.width));
  draw_outline(scene, rect_centre(place), r, mark, pen);
}

static void draw_mark(Scene *scene, const Board *board, const NodeMark *mark) {
  const Place *place = scene_find_place(scene, mark->place);
  const Place *end = mark->kind == MARK_ARROW ? scene_find_place(scene, mark->label) : NULL;
  if (mark->kind == MARK_SYMMETRY)
    draw_symmetry_grounds(scene, board);
  else if (place && mark->kind == MARK_LABEL)
    draw_mark_label(scene, board, place->box, mark->label);
  else if (place && mark->kind <= MARK_CROSS)
    draw_sign(scene, board, place->box, mark);
  else if (place && mark->kind != MARK_ARROW)
    draw_mark_ground(scene, board, place->box,
                     mark->kind == MARK_FILL ? GROUND_TINT : GROUND_RISING);
  else if (place && end && end != place)
    draw_mark_arrow(scene, board, place->box, end->box);
}

void draw_author_marks(Scene *scene, const Board *board) {
  /* Labels find the cells still empty, and grounds and arrows leave room for labels. */
  static const MarkKind order[MARK_KINDS] = {MARK_LABEL,    MARK_SYMMETRY, MARK_FILL,
                                             MARK_HATCH,    MARK_CIRCLE,   MARK_SQUARE,
                                             MARK_TRIANGLE, MARK_CROSS,    MARK_ARROW};
  g_autoptr(GArray) marks = node_marks(board->marked);
  for (int turn = 0; turn < MARK_KINDS; turn++)
    for (guint i = 0; i < marks->len; i++)
      if (g_array_index(marks, NodeMark, i).kind == order[turn])
        draw_mark(scene, board, &g_array_index(marks, NodeMark, i));
}

void target_places(Scene *scene) {
  g_array_set_size(scene->targets, 0);
  for (guint i = 0; i < scene->places->len; i++) {
    const Place *place = &g_array_index(scene->places, Place, i);
    scene_target(scene,
                 (Target){place->box, 8, TARGET_NONE, i, g_strdup_printf(_("Mark %s"), place->name),
                          g_strdup(place->name)});
  }
}
