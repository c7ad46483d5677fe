/* The picture of a written game on a board. */
#pragma once

#include "figures/board.h"

void draw_squares(Scene *scene, const Board *board);
