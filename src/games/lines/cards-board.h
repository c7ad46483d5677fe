/* The boards of Fifteen and of the word game: nine cards on a table, and a hand for each player. */
#pragma once

#include "figures/board.h"

extern const BoardFigure cards_figure;
