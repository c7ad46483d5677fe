/* The empty unbounded board. The first move threatens too little for one answer to serve against
 * every far reply, so the answer to one far stone is carried along with that stone, and only the
 * replies near the first move get proofs of their own. */
#pragma once

#include "games/gomoku/certify/seeker.h"

/* The row and the column of the first move. The replies need room on one side of it only. */
enum { OPENING_PLACE = 23 };

/* As seek(). The lemma of the answer is a LEMMA_OPENING. */
Branch opening_seek(Seeker *seeker);
