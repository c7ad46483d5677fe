#include "figures/author-marks.h"

#include "base/i18n.h"
#include "record/markup.h"

#define LARGEST_MARK 120.0

enum { MOST_LABEL_LETTERS = 40 };

static void draw_sign(Scene *scene, Point c, double r, const NodeMark *mark, Pen pen) {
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
    draw_sign(scene, rect_centre(place), r, mark, pen_line(INK_MARK, CLAMP(0.07 * r, 2, 3.5)));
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

/* A label stands in a corner of a roomy place, and takes the place of any type under it. */
static void print_label(const Plate *plate, Rect place, const char *label) {
  Scene *scene = plate->scene;
  TextStyle style = {1.1 * plate->type, INK_MARK, WEIGHT_BOLD, ALIGN_CENTRE, .italic = TRUE};
  style.size = CLAMP(0.8 * place.height, PLATE_SMALL_TYPE, style.size);
  style.room = MAX(0.9 * place.width, style.size);
  g_autoptr(GString) shown = g_string_new(label);
  for (glong kept = MIN(g_utf8_strlen(label, -1) - 1, MOST_LABEL_LETTERS);
       kept > 0 && !plate_fits(plate, style, shown->str); kept--) {
    g_string_truncate(shown, (gsize)(g_utf8_offset_to_pointer(label, kept) - label));
    g_string_append(shown, "…");
  }
  double width = MIN(text_width(scene->face, style, shown->str), style.room) + 0.3 * style.size;
  Rect box = rect_around(rect_centre(place), width, 1.1 * style.size);
  if (place.height > 3 * style.size)
    box = (Rect){place.x + plate->rule, rect_bottom(place) - box.height - plate->rule, box.width,
                 box.height};
  for (guint i = scene->shapes->len; i-- > 0;) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind == SHAPE_TEXT && rect_overlaps(shape_ink(scene, shape), box))
      g_array_remove_index(scene->shapes, i);
  }
  scene_box(scene, box, 0.2 * style.size, pen_fill(INK_PAPER));
  scene_text(scene, rect_centre(box), style, shown->str);
}

void print_author_marks(const Plate *plate, const Node *node) {
  g_autoptr(GArray) marks = node_marks(node);
  for (guint i = 0; i < marks->len; i++) {
    const NodeMark *mark = &g_array_index(marks, NodeMark, i);
    const Place *place = scene_find_place(plate->scene, mark->place);
    if (!place)
      continue;
    if (mark->kind == MARK_LABEL) {
      print_label(plate, place->box, mark->label);
      continue;
    }
    /* A white rim shows the sign on a black stone. In one ink a broken line keeps it from being
     * taken for a cross or a nought. */
    double side = MIN(place->box.width, place->box.height);
    /* A roomy cell may have its number in a corner, which a square must leave alone. */
    double r = (mark->kind == MARK_SQUARE && side > 3 * plate->type ? 0.34 : 0.44) * side;
    Pen pen = {.stroke = INK_MARK,
               .width = CLAMP(0.1 * r, plate->hairline, plate->rule),
               .dashed = plate->mono && (mark->kind == MARK_CIRCLE || mark->kind == MARK_CROSS)};
    draw_sign(plate->scene, rect_centre(place->box), r, mark, pen_line(INK_PAPER, 2 * pen.width));
    draw_sign(plate->scene, rect_centre(place->box), r, mark, pen);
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
