/* Three games that are standard tic-tac-toe under other names for its cells: Fifteen, L. Moser's
 * words and J. A. Michon's Jam. They have its states and moves (lines.h), so a move is a cell. */
#pragma once

#include "games/lines/rules.h"

enum { DISGUISE_MOVES = 9, DISGUISE_TRIPLE = 3 };

extern const Rules fifteen_rules;
extern const Rules words_rules;
extern const Rules jam_rules;

/* The card of Fifteen or the road of Jam, from 1 to 9, that a move takes; and back. */
int disguise_number(Move move);
Move disguise_move(int number);

/* Whether a move has been made, and by whom. */
gboolean disguise_holder(const Position *position, Move move, Player *holder);

/* Fills the three moves that have won the game, if any have. */
gboolean disguise_winning_triple(const Position *position, Move *triple);
