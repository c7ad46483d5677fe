/* Pebbles. Each has a shape of its own, which follows from its seed. */
#pragma once

#include "figures/board.h"

void draw_pebble(Scene *scene, const Board *board, Point centre, double width, int seed);
void draw_pebble_outline(Scene *scene, Point centre, double width, int seed, Pen pen);
/* Too many to count by eye. `foot` is the middle of its ground, where `base` pebbles lie. */
void draw_mound(Scene *scene, const Board *board, Point foot, double width, int base, int seed);
