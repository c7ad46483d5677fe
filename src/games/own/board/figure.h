/* The board of a person's own game, as its `show` line asks. A position that such a picture cannot
 * hold is written on a blackboard, which holds any. */
#pragma once

#include "figures/board.h"

extern const BoardFigure own_figure;
