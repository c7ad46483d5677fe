#include "figures/mark-arrow.h"

#include <math.h>

#include "figures/mark-label.h"

/* The other arrows do not count as standing in a place. */
static double clearance(const Scene *scene, Rect place, double length) {
  Scene pieces = *scene;
  g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind == SHAPE_TEXT || shape->kind == SHAPE_BOX ||
        (shape->pen.stroke != INK_MARK && shape->pen.stroke != INK_PAPER))
      g_array_append_vals(shapes, shape, 1);
  }
  pieces.shapes = shapes;
  double share = place_is_empty(&pieces, place) ? 0.08 : 0.4;
  return MIN(share * MIN(place.width, place.height), 0.3 * length);
}

void draw_mark_arrow(Scene *scene, const Board *board, Rect from, Rect to) {
  Point a = rect_centre(from), b = rect_centre(to);
  double length = hypot(b.x - a.x, b.y - a.y);
  if (length <= 0)
    return;
  Point way = {(b.x - a.x) / length, (b.y - a.y) / length};
  double start = clearance(scene, from, length), end = length - clearance(scene, to, length);
  double width = (board->style.is_print ? 1.15 : 1.8) * board->style.rule;
  double head = MIN(5.5 * width, 0.6 * (end - start)), wing = 0.38 * head;
  Point tail = {a.x + start * way.x, a.y + start * way.y};
  Point tip = {a.x + end * way.x, a.y + end * way.y};
  Point neck = {tip.x - head * way.x, tip.y - head * way.y};
  Point corners[] = {tip,
                     {neck.x - wing * way.y, neck.y + wing * way.x},
                     {neck.x + wing * way.y, neck.y - wing * way.x}};
  /* A rim of paper shows it over a black stone or hatching. */
  scene_line(scene, tail, neck, pen_line(INK_PAPER, 2 * width));
  scene_path(scene, SHAPE_POLYGON, corners, G_N_ELEMENTS(corners),
             pen_line(INK_PAPER, 1.3 * width));
  scene_line(scene, tail, neck, pen_line(INK_MARK, width));
  scene_path(scene, SHAPE_POLYGON, corners, G_N_ELEMENTS(corners),
             (Pen){INK_MARK, INK_MARK, 0.3 * width});
}
