/* Reading a kind of move: EFFECT, … for NAME in RANGE … if CONDITION. */
#pragma once

#include "games/own/notation/expression.h"

/* The book must have its definitions and its heaps by now. */
void parse_move_line(Parser *parser, MoveLine *line);
