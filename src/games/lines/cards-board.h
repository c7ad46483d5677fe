/* The boards of Fifteen and of the word game: nine cards on a table, and a hand for each player. */
#pragma once

#include "figures/board.h"

extern const BoardFigure fifteen_figure;
extern const BoardFigure words_figure;

/* A card's place on the table. It follows the names, and so says nothing of the hidden grid. */
int cards_rank(const Game *game, Move move);
/* "2 + 5 + 8 = 15", or the letter that three words share; NULL if nobody has won. */
char *cards_describe_win(const Position *position);
