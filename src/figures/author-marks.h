/* The marks that an author has put on a board, drawn over the places that its figure has named. */
#pragma once

#include "record/markup.h"
#include "scene/scene.h"

/* A mark on a place that the board does not have is passed over. */
void draw_author_marks(Scene *scene, const Node *node);
/* The outline of a mark that is not a label, with the centre `c` and the radius `r`. */
void draw_author_sign(Scene *scene, Point c, double r, const NodeMark *mark, Pen pen);

/* Replaces the scene's targets by one for each place; its item is the index of the place. */
void target_places(Scene *scene);
