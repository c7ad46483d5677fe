/* For people who ask their desktop for high contrast. */
#pragma once

#include "scene/scene.h"

/* Sets pale text and lines in stronger inks, and outlines the boxes that had only a tint. It works
 * in every theme. */
void scene_raise_contrast(Scene *scene);
