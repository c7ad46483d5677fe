/* Replays a proof of five in a row against the rules. It knows nothing of patterns or zones: it
 * tries every legal defence, and on the unbounded board every cell that the rules list. */
#pragma once

#include "solve/proof.h"

gboolean proof_holds(const Proof *proof);
/* The same steps from another position. */
gboolean proof_holds_from(const Proof *proof, const Position *position);
/* Whether no defence makes the game last longer than that. */
gboolean proof_holds_within(const Proof *proof, int plies);
