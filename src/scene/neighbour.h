/* Moving among a scene's targets with the arrow keys. */
#pragma once

#include "scene/scene.h"

/* The index of the target that lies nearest in a direction, such as {1, 0} for right; `from` itself
 * if none does. */
guint scene_neighbour(const Scene *scene, guint from, Point direction);

/* The index of the target whose middle is nearest to a point; 0 if there are no targets. */
guint scene_nearest(const Scene *scene, Point point);
