/* The board of stones: heaps of pebbles, and under them a tray with a button for each move. */
#pragma once

#include "figures/board.h"

extern const BoardFigure stones_figure;

/* For the board's own files. */

void stones_draw_tray(Scene *scene, const Board *board, Rect box);
/* How high the tray of this game is. */
double stones_tray_height(const Game *game);
/* A target that brings the moves of one heap into the tray. */
void stones_heap_target(Scene *scene, const Board *board, Rect box, int heap);
/* A target that plays a move, with its name as the shortcut. */
void stones_move_target(Scene *scene, const Board *board, Rect box, double radius, Move move);
