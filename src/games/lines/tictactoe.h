/* Tic-tac-toe, and the same game on a board of any size with lines of any length. Their states and
 * moves are described in lines.h. */
#pragma once

#include "games/lines/rules.h"

extern const Rules tictactoe_rules;
extern const Rules mnk_rules;
