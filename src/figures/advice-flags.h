/* A strategy's advice on any figure: a diamond in the ink of text, which belongs to neither player,
 * on each target that plays an advised move. `advice` may be NULL. */
#pragma once

#include "analysis/sage/advice.h"
#include "scene/scene.h"

/* In the corner of each target of a board or a grid. */
void draw_advice_flags(Scene *scene, const Advice *advice);
/* Before each row of a list, where one move stands for its symmetric twins. */
void draw_advice_bullets(Scene *scene, const Advice *advice);
