/* Reading the board and the pictures of moves and endings. */
#pragma once

#include "games/own/notation/expression.h"

/* The rest of the line "board:". */
void parse_board(Parser *parser);

/* Whether a move begins with PICTURE -> here. */
gboolean parser_is_at_picture(const Parser *parser);
/* PICTURE -> PICTURE [MANNER] for a move, and PICTURE [MANNER] after "has". */
void parse_pattern(Parser *parser, gboolean is_move, Pattern *pattern);
