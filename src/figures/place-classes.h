/* The places of a board in classes of symmetry. Two are in one class if the moves into them lead to
 * the same positions, up to symmetry. */
#pragma once

#include "game/position.h"
#include "scene/scene.h"

enum { CLASS_NONE = -1 };

/* The class of each place of the scene, from 0 to below `count`; CLASS_NONE for a place that no
 * move goes to, or that has no twin. */
int *place_classes(const Scene *scene, const Position *position, guint *count);
