#include "figures/mark-ground.h"

#include <math.h>

#include "figures/mark-label.h"
#include "figures/place-classes.h"

/* From the easiest to tell apart. */
static const guint class_grounds[] = {
    GROUND_TINT,
    GROUND_RISING,
    GROUND_RISING | GROUND_FALLING,
    GROUND_TINT | GROUND_FALLING,
    GROUND_FALLING,
    GROUND_TINT | GROUND_RISING | GROUND_FALLING,
};

enum { LETTERS = 26 };

/* The paper, a card or the shade of the last move; a stone is too round to be one, and the shade
 * under the pointer must still show. */
static gboolean lies_under(const Shape *shape, Rect place) {
  double side = MIN(place.width, place.height);
  Rect most = rect_inset(place, 0.08 * side);
  return shape->kind == SHAPE_BOX && shape->pen.fill != INK_NONE && shape->pen.fill != INK_SHADE &&
         shape->pen.fill != INK_FIRST && shape->pen.fill != INK_SECOND &&
         shape->radius < 0.35 * MIN(shape->box.width, shape->box.height) &&
         rect_contains(shape->box, (Point){most.x, most.y}) &&
         rect_contains(shape->box, (Point){rect_right(most), rect_bottom(most)});
}

/* The lines keep their distance from the origin, so that they run on through neighbours. */
static void hatch(Scene *layer, Rect box, double pitch, int slope, Pen pen) {
  double ends[] = {box.x - slope * box.y, box.x - slope * rect_bottom(box)};
  double least = MIN(ends[0], ends[1]), most = MAX(ends[0], ends[1]) + box.width;
  for (int i = (int)floor(least / pitch); i * pitch < most; i++) {
    double shift = (i + 0.5) * pitch; /* x = shift + slope × y */
    double left = slope * (box.x - shift), right = slope * (rect_right(box) - shift);
    double top = MAX(MIN(left, right), box.y), bottom = MIN(MAX(left, right), rect_bottom(box));
    if (top < bottom)
      scene_line(layer, (Point){shift + slope * top, top}, (Point){shift + slope * bottom, bottom},
                 pen);
  }
}

static void clear_type(Scene *layer, const Scene *scene, Rect box, Ink ink) {
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind != SHAPE_TEXT || !rect_contains(box, (Point){shape->box.x, shape->box.y}))
      continue;
    double margin = MAX(0.16 * shape->style.size, 0.05 * MIN(box.width, box.height));
    Rect wide = rect_inset(shape_ink(scene, shape), -margin);
    Point from = {MAX(wide.x, box.x), MAX(wide.y, box.y)};
    Rect clearing = {from.x, from.y, MIN(rect_right(wide), rect_right(box)) - from.x,
                     MIN(rect_bottom(wide), rect_bottom(box)) - from.y};
    scene_box(layer, clearing, 1.5 * margin, pen_fill(ink));
  }
}

void draw_mark_ground(Scene *scene, const Board *board, Rect place, guint ground) {
  BoardStyle style = board->style;
  double side = MIN(place.width, place.height), gap = style.is_print ? 0 : 0.03 * side + 0.5;
  double radius = 1.5 * gap;
  guint level = 0;
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (!lies_under(shape, place))
      continue;
    level = i + 1;
    if (shape->pen.stroke != INK_NONE && shape->box.width < 1.1 * place.width) {
      gap = MAX(gap, shape->pen.width / 2 + (ground == GROUND_TINT ? 0 : 0.3 * shape->radius));
      radius = MAX(shape->radius - gap, 0);
    }
  }
  g_autoptr(Scene) layer = scene_new(scene->face);
  Rect box = rect_inset(place, gap);
  if (ground & GROUND_TINT)
    scene_box(layer, box, radius, pen_fill(INK_MARK_TINT));
  Pen pen = pen_line(INK_MARK, (style.is_print ? 1 : 0.7) * style.hairline);
  double pitch = side / MAX(3, round(side / ((style.is_print ? 13 : 19) * style.hairline)));
  if (ground & GROUND_RISING)
    hatch(layer, rect_inset(box, pen.width / 2), pitch, -1, pen);
  if (ground & GROUND_FALLING)
    hatch(layer, rect_inset(box, pen.width / 2), pitch, 1, pen);
  if (ground != GROUND_TINT)
    clear_type(layer, scene, box, ground & GROUND_TINT ? INK_MARK_TINT : INK_PAPER);
  gsize count = 0;
  g_autofree Shape *shapes = g_array_steal(layer->shapes, &count);
  g_array_insert_vals(scene->shapes, level, shapes, (guint)count);
}

void draw_symmetry_grounds(Scene *scene, const Board *board) {
  guint count = 0;
  g_autofree int *classes = place_classes(scene, board->line->end, &count);
  gboolean has_letters = count > G_N_ELEMENTS(class_grounds);
  for (guint i = 0; i < scene->places->len; i++) {
    Rect box = g_array_index(scene->places, Place, i).box;
    int class = classes[i];
    if (class == CLASS_NONE)
      continue;
    g_autofree char *letter =
        class < LETTERS ? g_strdup_printf("%c", 'a' + class)
                        : g_strdup_printf("%c_%d", 'a' + class % LETTERS, class / LETTERS);
    if (has_letters)
      draw_mark_label(scene, board, box, letter);
    else
      draw_mark_ground(scene, board, box, class_grounds[class]);
  }
}
