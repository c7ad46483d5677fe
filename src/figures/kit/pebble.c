#include "figures/kit/pebble.h"

#include <math.h>

enum { PEBBLE_CORNERS = 6 };

/* From −1 to 1, and always the same for a seed, so that a pebble keeps its shape. */
static double jitter(int seed, int part) {
  guint32 bits = ((guint32)seed * 31 + (guint32)part + 1) * 2654435761U;
  bits = (bits ^ bits >> 15) * 2246822519U;
  return (bits >> 16) / 32767.5 - 1;
}

/* A closed smooth curve through the corners of a dented, tilted ellipse. */
void draw_pebble_outline(Scene *scene, Point centre, double width, int seed, Pen pen) {
  Point corners[PEBBLE_CORNERS], path[3 * PEBBLE_CORNERS + 1];
  double tilt = 0.22 * jitter(seed, PEBBLE_CORNERS);
  for (int i = 0; i < PEBBLE_CORNERS; i++) {
    double angle = 2 * G_PI * i / PEBBLE_CORNERS, reach = width * (0.47 + 0.03 * jitter(seed, i));
    double x = reach * cos(angle), y = 0.78 * reach * sin(angle);
    corners[i] =
        (Point){centre.x + x * cos(tilt) - y * sin(tilt), centre.y + x * sin(tilt) + y * cos(tilt)};
  }
  Point *next = path;
  *next++ = corners[0];
  for (int i = 0; i < PEBBLE_CORNERS; i++) {
    Point before = corners[(i + PEBBLE_CORNERS - 1) % PEBBLE_CORNERS], from = corners[i];
    Point to = corners[(i + 1) % PEBBLE_CORNERS], after = corners[(i + 2) % PEBBLE_CORNERS];
    *next++ = (Point){from.x + 0.21 * (to.x - before.x), from.y + 0.21 * (to.y - before.y)};
    *next++ = (Point){to.x - 0.21 * (after.x - from.x), to.y - 0.21 * (after.y - from.y)};
    *next++ = to;
  }
  scene_path(scene, SHAPE_CURVE, path, G_N_ELEMENTS(path), pen);
}

void draw_pebble(Scene *scene, const Board *board, Point centre, double width, int seed) {
  if (board->style.is_print) {
    draw_pebble_outline(scene, centre, width, seed,
                        (Pen){INK_FAINT, INK_TEXT, board->style.hairline});
    return;
  }
  double x = centre.x, y = centre.y;
  Point gleam[] = {{x - 0.3 * width, y - 0.06 * width},
                   {x - 0.27 * width, y - 0.17 * width},
                   {x - 0.18 * width, y - 0.23 * width},
                   {x - 0.07 * width, y - 0.24 * width}};
  Ink body = jitter(seed, PEBBLE_CORNERS + 1) > 0.2 ? INK_FAINT : INK_RULE;
  draw_pebble_outline(scene, centre, width, seed, (Pen){body, INK_MUTED, MIN(0.04 * width, 1.4)});
  scene_path(scene, SHAPE_CURVE, gleam, G_N_ELEMENTS(gleam), pen_line(INK_ON_ACCENT, 0.03 * width));
}

/* An outline with a few pebbles: a report may have hundreds, and each pebble slows the PDF. */
static void print_mound(Scene *scene, const Board *board, Point foot, double width, int seed) {
  static const Point slope[] = {{-0.5, 0},     {-0.28, -0.12}, {-0.17, -0.48}, {0, -0.48},
                                {0.17, -0.48}, {0.28, -0.12},  {0.5, 0}};
  static const Point places[] = {{-0.04, -0.33}, {0.09, -0.2},  {-0.12, -0.17},
                                 {-0.26, -0.05}, {0.01, -0.05}, {0.24, -0.05}};
  Point path[G_N_ELEMENTS(slope)];
  for (gsize i = 0; i < G_N_ELEMENTS(slope); i++)
    path[i] = (Point){foot.x + slope[i].x * width, foot.y + slope[i].y * width};
  scene_path(scene, SHAPE_CURVE, path, G_N_ELEMENTS(path),
             (Pen){INK_SHADE, INK_TEXT, board->style.hairline});
  for (int i = 0; i < (int)G_N_ELEMENTS(places); i++)
    draw_pebble(scene, board, (Point){foot.x + places[i].x * width, foot.y + places[i].y * width},
                0.12 * width, seed + i);
}

void draw_mound(Scene *scene, const Board *board, Point foot, double width, int base, int seed) {
  if (board->style.is_print) {
    print_mound(scene, board, foot, width, seed);
    return;
  }
  double pitch = width / (base + 0.6);
  for (int row = base - 3; row >= 0; row--) {
    for (int i = 0; i < base - row; i++, seed++) {
      Point centre = {foot.x + (i - (base - row - 1) / 2.0 + 0.12 * jitter(seed, 8)) * pitch,
                      foot.y - (0.44 + row * (0.62 + 0.012 * jitter(seed, 9))) * pitch};
      draw_pebble(scene, board, centre, 1.18 * pitch, seed);
    }
  }
}
