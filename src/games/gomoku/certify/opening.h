/* The empty unbounded board. The first move threatens too little for one answer to serve against
 * every far reply, so the answer to one far stone is carried along with that stone, and only the
 * replies near the first move get proofs of their own. */
#pragma once

#include "games/gomoku/certify/seeker.h"

/* As seek(). The lemma of the answer is a LEMMA_OPENING. */
Branch opening_seek(Seeker *seeker);
