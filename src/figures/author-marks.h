/* The marks that an author has put on a board, drawn over the places that its figure has named. */
#pragma once

#include "figures/plates/plate.h"

/* A mark on a place that the board does not have is passed over. */
void draw_author_marks(Scene *scene, const Node *node);
void print_author_marks(const Plate *plate, const Node *node);

/* Replaces the scene's targets by one for each place; its item is the index of the place. */
void target_places(Scene *scene);
