#include "figures/advice-flags.h"

#define LEAST_RADIUS 4.5
#define GREATEST_RADIUS 11.0

static void draw_diamond(Scene *scene, Point c, double r) {
  Point corners[] = {{c.x, c.y - r}, {c.x + r, c.y}, {c.x, c.y + r}, {c.x - r, c.y}};
  scene_path(scene, SHAPE_POLYGON, corners, G_N_ELEMENTS(corners), (Pen){INK_TEXT, INK_PAPER, 1});
}

static gboolean plays_one_of(const Target *target, GHashTable *moves) {
  return target->move != TARGET_NONE && g_hash_table_contains(moves, GINT_TO_POINTER(target->move));
}

void draw_advice_flags(Scene *scene, const Advice *advice) {
  for (guint i = 0; advice && i < scene->targets->len; i++) {
    const Target *target = &g_array_index(scene->targets, Target, i);
    if (!plays_one_of(target, advice->moves))
      continue;
    double side = MIN(target->box.width, target->box.height);
    double radius = CLAMP(0.12 * side, LEAST_RADIUS, GREATEST_RADIUS);
    /* A small target has no room inside, so there the flag sits on the very corner. */
    double in = MIN(2 * radius, 0.004 * side * side);
    draw_diamond(scene, (Point){target->box.x + in, target->box.y + in}, radius);
  }
}

void draw_advice_bullets(Scene *scene, const Advice *advice) {
  for (guint i = 0; advice && i < scene->targets->len; i++) {
    const Target *target = &g_array_index(scene->targets, Target, i);
    if (plays_one_of(target, advice->leaders))
      draw_diamond(scene, (Point){target->box.x, rect_centre(target->box).y}, LEAST_RADIUS);
  }
}
