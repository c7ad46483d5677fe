/* An author's label: in the middle of an empty place, as large as a piece, and else in a corner. */
#pragma once

#include "figures/board.h"

/* Whether nothing stands in the middle of a place, but for a dot that shows where it is. */
gboolean place_is_empty(const Scene *scene, Rect place);

/* The label as it is shown. "x_1", "x_{1}" and "$x_1$" give "x₁"; the rest is text. */
char *mark_label_text(const char *typed);

void draw_mark_label(Scene *scene, const Board *board, Rect place, const char *typed);
