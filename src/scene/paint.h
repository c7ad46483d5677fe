/* Painting a scene with cairo: the one drawing path of the screen, SVG and PDF. */
#pragma once

#include "scene/scene.h"

/* Paints in the scene's own units, and paints no background. */
void scene_paint(const Scene *scene, cairo_t *cr, Theme theme);
