/* Filled and hatched places. A ground goes under the pieces and lines that are drawn already. */
#pragma once

#include "figures/board.h"

/* Flags, which may be joined. */
typedef enum { GROUND_TINT = 1, GROUND_RISING = 2, GROUND_FALLING = 4 } Ground;

/* `ground` is a set of Ground. */
void draw_mark_ground(Scene *scene, const Board *board, Rect place, guint ground);

/* One ground for each class of place-classes.h; where grounds would have to repeat, a letter. */
void draw_symmetry_grounds(Scene *scene, const Board *board);
