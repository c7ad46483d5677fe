/* The defender's turn: finding an answer for every defence, with as few searches as may be. */
#pragma once

#include "games/gomoku/certify/seeker.h"

enum { LIMIT_OF_THREES = 2 }; /* that of a win in which every move threatens a chain of fours */

/* Lists the first defences to search. `need` is the least limit that the lemma may have.
 * Returns NULL if the attack cannot succeed. */
Fork *cover_open(Seeker *seeker, guint64 key, int need);

/* Gives the answer of a branch that was just proved to the others that it serves. Once the
 * pass is answered, its zone is listed. */
void cover_spread(Seeker *seeker, Fork *fork, Answer answer);

/* Once the active branches are proved: makes more of them active, or makes the fork's numbers
 * final. */
void cover_widen(Seeker *seeker, Fork *fork);
/* Makes one more waiting branch active, if there is one. */
gboolean cover_activate(Seeker *seeker, Fork *fork);
