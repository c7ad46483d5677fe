/* The board of tic-tac-toe at any size. X and O have the colour of whoever wrote them. In wild play
 * an empty cell has a half for each mark, so that one click chooses both. */
#pragma once

#include "figures/board.h"

extern const BoardFigure marks_figure;
