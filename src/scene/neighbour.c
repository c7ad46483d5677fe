#include "scene/neighbour.h"

#include <math.h>

/* A step aside counts for more than a step ahead, so that the focus keeps to its row or column. */
#define SIDEWAYS_COST 3.0

guint scene_neighbour(const Scene *scene, guint from, Point direction) {
  Point origin = rect_centre(g_array_index(scene->targets, Target, from).box);
  guint nearest = from;
  double least = G_MAXDOUBLE;
  for (guint i = 0; i < scene->targets->len; i++) {
    Point centre = rect_centre(g_array_index(scene->targets, Target, i).box);
    double dx = centre.x - origin.x, dy = centre.y - origin.y;
    double ahead = dx * direction.x + dy * direction.y;
    double cost = ahead + SIDEWAYS_COST * ABS(dx * direction.y - dy * direction.x);
    if (ahead > 1 && cost < least) {
      least = cost;
      nearest = i;
    }
  }
  return nearest;
}

guint scene_nearest(const Scene *scene, Point point) {
  guint nearest = 0;
  double least = G_MAXDOUBLE;
  for (guint i = 0; i < scene->targets->len; i++) {
    Point centre = rect_centre(g_array_index(scene->targets, Target, i).box);
    double distance = hypot(centre.x - point.x, centre.y - point.y);
    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}
