/* What is already played is a target too, so that a screen reader can walk over the whole board. */
#pragma once

#include "figures/board.h"

/* A target that does nothing, named as in "b2, X: first player". `content` may be NULL. */
void taken_target(Scene *scene, const Board *board, Rect box, const char *place,
                  const char *content, Player owner);
