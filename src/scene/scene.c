#include "scene/scene.h"

#define MOST_ENLARGEMENT 1.35

static void shape_clear(gpointer data) {
  Shape *shape = data;
  g_free(shape->points);
  g_free(shape->text);
}

static void target_clear(gpointer data) {
  Target *target = data;
  g_free(target->name);
  g_free(target->shortcut);
}

static void place_clear(gpointer data) {
  g_free(((Place *)data)->name);
}

Scene *scene_new(Typeface face) {
  Scene *scene = g_new0(Scene, 1);
  scene->face = face;
  scene->shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
  scene->targets = g_array_new(FALSE, FALSE, sizeof(Target));
  g_array_set_clear_func(scene->shapes, shape_clear);
  g_array_set_clear_func(scene->targets, target_clear);
  scene->places = g_array_new(FALSE, FALSE, sizeof(Place));
  g_array_set_clear_func(scene->places, place_clear);
  return scene;
}

void scene_free(Scene *scene) {
  g_array_unref(scene->shapes);
  g_array_unref(scene->targets);
  g_array_unref(scene->places);
  g_free(scene);
}

static void add_shape(Scene *scene, Shape shape) {
  g_array_append_val(scene->shapes, shape);
}

void scene_box(Scene *scene, Rect box, double radius, Pen pen) {
  add_shape(scene, (Shape){SHAPE_BOX, pen, box, MIN(radius, MIN(box.width, box.height) / 2)});
}

void scene_circle(Scene *scene, Point centre, double radius, Pen pen) {
  scene_box(scene, rect_around(centre, 2 * radius, 2 * radius), radius, pen);
}

void scene_line(Scene *scene, Point from, Point to, Pen pen) {
  scene_path(scene, SHAPE_LINE, (Point[]){from, to}, 2, pen);
}

void scene_path(Scene *scene, ShapeKind kind, const Point *points, guint n_points, Pen pen) {
  g_return_if_fail(n_points >= 2);
  add_shape(scene, (Shape){kind, pen, .points = g_memdup2(points, n_points * sizeof(Point)),
                           .n_points = n_points});
}

void scene_text(Scene *scene, Point at, TextStyle style, const char *text) {
  if (*text)
    add_shape(scene,
              (Shape){SHAPE_TEXT, .box = {at.x, at.y}, .text = g_strdup(text), .style = style});
}

void scene_printf(Scene *scene, Point at, TextStyle style, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  scene_text(scene, at, style, text);
}

void scene_target(Scene *scene, Target target) {
  g_array_append_val(scene->targets, target);
}

void scene_name_place(Scene *scene, Rect box, const char *name) {
  Place place = {box, g_strdup(name)};
  g_array_append_val(scene->places, place);
}

const Place *scene_find_place(const Scene *scene, const char *name) {
  g_autofree char *wanted = g_utf8_casefold(name, -1);
  for (guint i = 0; i < scene->places->len; i++) {
    g_autofree char *folded = g_utf8_casefold(g_array_index(scene->places, Place, i).name, -1);
    if (g_str_equal(folded, wanted))
      return &g_array_index(scene->places, Place, i);
  }
  return NULL;
}

static Rect move_rect(Rect rect, Point shift, double scale) {
  return (Rect){shift.x + rect.x * scale, shift.y + rect.y * scale, rect.width * scale,
                rect.height * scale};
}

void scene_place(Scene *scene, const Scene *part, Point corner, double scale) {
  Point shift = {corner.x - part->frame.x * scale, corner.y - part->frame.y * scale};
  for (guint i = 0; i < part->shapes->len; i++) {
    Shape shape = g_array_index(part->shapes, Shape, i);
    shape.box = move_rect(shape.box, shift, scale);
    shape.radius *= scale;
    shape.pen.width *= scale;
    shape.style.size *= scale;
    shape.style.room *= scale;
    shape.text = g_strdup(shape.text);
    shape.points = g_memdup2(shape.points, shape.n_points * sizeof(Point));
    for (guint j = 0; j < shape.n_points; j++)
      shape.points[j] =
          (Point){shift.x + shape.points[j].x * scale, shift.y + shape.points[j].y * scale};
    add_shape(scene, shape);
  }
  for (guint i = 0; i < part->targets->len; i++) {
    Target target = g_array_index(part->targets, Target, i);
    target.box = move_rect(target.box, shift, scale);
    target.radius *= scale;
    target.name = g_strdup(target.name);
    target.shortcut = g_strdup(target.shortcut);
    scene_target(scene, target);
  }
}

void scene_enlarge_small_type(Scene *scene, double least) {
  for (guint i = 0; i < scene->shapes->len; i++) {
    TextStyle *style = &g_array_index(scene->shapes, Shape, i).style;
    style->size = CLAMP(least, style->size, MOST_ENLARGEMENT * style->size);
  }
}

void scene_drop_small_type(Scene *scene, double least) {
  for (guint i = scene->shapes->len; i-- > 0;) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind == SHAPE_TEXT && shape->style.size < least)
      g_array_remove_index(scene->shapes, i);
  }
}

Rect shape_ink(const Scene *scene, const Shape *shape) {
  if (shape->kind == SHAPE_TEXT)
    return text_ink(scene->face, shape->style, (Point){shape->box.x, shape->box.y}, shape->text);
  /* A curve stays inside its control points. */
  Rect box = shape->n_points ? rect_around(shape->points[0], 0, 0) : shape->box;
  for (guint i = 1; i < shape->n_points; i++)
    box = rect_union(box, rect_around(shape->points[i], 0, 0));
  return rect_inset(box, shape->pen.stroke == INK_NONE ? 0 : -shape->pen.width / 2);
}

Rect scene_ink(const Scene *scene) {
  Rect ink = {0};
  for (guint i = 0; i < scene->shapes->len; i++) {
    Rect box = shape_ink(scene, &g_array_index(scene->shapes, Shape, i));
    ink = i ? rect_union(ink, box) : box;
  }
  return ink;
}

const Target *scene_target_at(const Scene *scene, Point point) {
  for (guint i = scene->targets->len; i-- > 0;)
    if (rect_contains(g_array_index(scene->targets, Target, i).box, point))
      return &g_array_index(scene->targets, Target, i);
  return NULL;
}
