/* Points and rectangles. The y axis points down. */
#pragma once

#include <glib.h>

typedef struct {
  double x, y;
} Point;

typedef struct {
  double x, y, width, height;
} Rect;

static inline Rect rect_around(Point centre, double width, double height) {
  return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Point rect_centre(Rect rect) {
  return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline double rect_right(Rect rect) {
  return rect.x + rect.width;
}

static inline double rect_bottom(Rect rect) {
  return rect.y + rect.height;
}

/* A negative `by` makes it larger. */
static inline Rect rect_inset(Rect rect, double by) {
  return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline gboolean rect_contains(Rect rect, Point point) {
  return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
         point.y < rect_bottom(rect);
}

static inline gboolean rect_overlaps(Rect a, Rect b) {
  return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) && b.y < rect_bottom(a);
}

static inline Rect rect_union(Rect a, Rect b) {
  double x = MIN(a.x, b.x), y = MIN(a.y, b.y);
  return (Rect){x, y, MAX(rect_right(a), rect_right(b)) - x,
                MAX(rect_bottom(a), rect_bottom(b)) - y};
}
