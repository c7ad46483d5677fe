/* The boards of Fifteen and of the word game: nine cards on a table, and a hand for each player. */
#pragma once

#include "figures/board.h"

extern const BoardFigure fifteen_figure;
extern const BoardFigure words_figure;
