/* The board of stones: heaps of pebbles, and under them a tray with a button for each move. */
#pragma once

#include "figures/board.h"

extern const BoardFigure stones_figure;
