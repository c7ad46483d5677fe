/* An author's arrow from one place to another. It stops short of what stands in them. */
#pragma once

#include "figures/board.h"

void draw_mark_arrow(Scene *scene, const Board *board, Rect from, Rect to);
