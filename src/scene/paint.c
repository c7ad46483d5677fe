#include "scene/paint.h"

static void use_ink(cairo_t *cr, Theme theme, Ink ink) {
  Colour colour = theme_colour(theme, ink);
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

static void trace_box(cairo_t *cr, Rect box, double radius) {
  if (radius <= 0) {
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    return;
  }
  Rect centres = rect_inset(box, radius);
  cairo_arc(cr, rect_right(centres), centres.y, radius, -G_PI_2, 0);
  cairo_arc(cr, rect_right(centres), rect_bottom(centres), radius, 0, G_PI_2);
  cairo_arc(cr, centres.x, rect_bottom(centres), radius, G_PI_2, G_PI);
  cairo_arc(cr, centres.x, centres.y, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path(cr);
}

static void trace_points(cairo_t *cr, const Shape *shape) {
  const Point *p = shape->points;
  cairo_move_to(cr, p[0].x, p[0].y);
  if (shape->kind == SHAPE_CURVE)
    for (guint i = 1; i + 2 < shape->n_points; i += 3)
      cairo_curve_to(cr, p[i].x, p[i].y, p[i + 1].x, p[i + 1].y, p[i + 2].x, p[i + 2].y);
  else
    for (guint i = 1; i < shape->n_points; i++)
      cairo_line_to(cr, p[i].x, p[i].y);
  if (shape->kind == SHAPE_POLYGON)
    cairo_close_path(cr);
}

static void paint_outline(cairo_t *cr, Theme theme, const Shape *shape) {
  Pen pen = shape->pen;
  if (shape->kind == SHAPE_BOX)
    trace_box(cr, shape->box, shape->radius);
  else
    trace_points(cr, shape);
  if (pen.fill != INK_NONE) {
    use_ink(cr, theme, pen.fill);
    cairo_fill_preserve(cr);
  }
  if (pen.stroke != INK_NONE) {
    use_ink(cr, theme, pen.stroke);
    cairo_set_line_width(cr, pen.width);
    cairo_set_dash(cr, (double[]){2 * pen.width, 3 * pen.width}, pen.dashed ? 2 : 0, 0);
    cairo_stroke_preserve(cr);
  }
  cairo_new_path(cr);
}

void scene_paint(const Scene *scene, cairo_t *cr, Theme theme) {
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind == SHAPE_TEXT) {
      use_ink(cr, theme, shape->style.ink);
      text_draw(cr, scene->face, shape->style, (Point){shape->box.x, shape->box.y}, shape->text);
    } else {
      paint_outline(cr, theme, shape);
    }
  }
  cairo_restore(cr);
}
