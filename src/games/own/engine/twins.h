/* Positions on a board that a turn of masks/turns.h makes of each other. */
#pragma once

#include "games/own/engine/tiles.h"

enum { TWIN_MOST_WORDS = RULEBOOK_MOST_NUMBERS + BOARD_MOST_SIDE * BOARD_MOST_SIDE / 8 + 2 };

/* The turns of the rules on the board of this state; none without a board. */
guint twins_find_turns(const Rulebook *book, State state);

/* The one that stands for all twins: the state itself, or one that is put into `room`, which has
 * TWIN_MOST_WORDS. */
State twins_leader(const Rulebook *book, guint turns, State state, gint64 *room);
