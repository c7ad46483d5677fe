#include "figures/author-marks.h"

#include "base/i18n.h"

#define LARGEST_MARK 120.0

void draw_author_sign(Scene *scene, Point c, double r, const NodeMark *mark, Pen pen) {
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

static void draw_mark(Scene *scene, Rect place, const NodeMark *mark) {
  double r = 0.44 * MIN(MIN(place.width, place.height), LARGEST_MARK);
  if (mark->kind != MARK_LABEL) {
    draw_author_sign(scene, rect_centre(place), r, mark,
                     pen_line(INK_MARK, CLAMP(0.07 * r, 2, 3.5)));
  } else {
    /* In a corner, where it hides neither a piece nor a value. */
    double radius = CLAMP(0.3 * r, 10, 15), in = MIN(radius + 4, 0.4 * r);
    TextStyle style = {1.25 * radius, INK_PAPER, WEIGHT_BOLD, ALIGN_CENTRE};
    /* A word stretches the disc, as far as its place allows. */
    double spare = text_width(scene->face, style, mark->label) - 1.3 * radius;
    double stretch = MAX(0, MIN(spare, place.width - 2 * in));
    Point at = {rect_right(place) - in - stretch / 2, place.y + in};
    style.room = 1.6 * radius + stretch;
    scene_box(scene, rect_around(at, 2 * radius + stretch, 2 * radius), radius, pen_fill(INK_MARK));
    scene_text(scene, at, style, mark->label);
  }
}

void draw_author_marks(Scene *scene, const Node *node) {
  g_autoptr(GArray) marks = node_marks(node);
  for (guint i = 0; i < marks->len; i++) {
    const NodeMark *mark = &g_array_index(marks, NodeMark, i);
    const Place *place = scene_find_place(scene, mark->place);
    if (place)
      draw_mark(scene, place->box, mark);
  }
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
