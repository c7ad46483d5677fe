/* Depth-first proof-number search whose proofs are lemmas. Wherever an old lemma holds, it is
 * done at once. */
#pragma once

#include "games/gomoku/certify/seeker.h"

/* Works on the position on the field until it is proved or refuted, or the seeker must pause.
 * `need` is the least limit that the lemma may have. At the defender's turn the answer that it
 * returns has no move. `model` is what won a like position, if anything. */
Branch seek(Seeker *seeker, gboolean is_attackers_turn, int need, Answer model);
