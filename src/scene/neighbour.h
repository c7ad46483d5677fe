/* Moving among a scene's targets with the arrow keys. */
#pragma once

#include "scene/scene.h"

/* The index of the target that lies nearest in a direction, such as {1, 0} for right; `from` itself
 * if none does. */
guint scene_neighbour(const Scene *scene, guint from, Point direction);
