/* The numbers under which the states of all own games are filed. Equal games must agree on their
 * moves, so there is one file, which lasts while any game holds it. Any thread may call these. */
#pragma once

#include "game/rules.h"
#include "games/own/engine/state.h"

void filing_hold(void);
void filing_release(void);

Move filing_number(State state);
State filing_state(Move number);
