/* The marks that an author has put on a board, drawn over the places that its figure has named. */
#pragma once

#include "figures/board.h"
#include "record/markup.h"

/* Those of `board->marked`, in the board's style. A mark on a place that the board does not have is
 * passed over. */
void draw_author_marks(Scene *scene, const Board *board);

/* Replaces the scene's targets by one for each place; its item is the index of the place. */
void target_places(Scene *scene);
