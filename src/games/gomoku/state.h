/* The mechanics of five in a row, as callbacks for its Rules. Names and texts are in gomoku.c. */
#pragma once

#include "games/gomoku/rules.h"

gsize gomoku_state_size(const GomokuSettings *settings);

Result gomoku_outcome(const Position *position);
void gomoku_list_moves(const Position *position, GArray *moves);
void gomoku_play(Position *position, Move move);
void gomoku_canonicalize(Position *position);
