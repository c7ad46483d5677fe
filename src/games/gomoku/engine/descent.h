/* Depth-first proof-number search (df-pn) in the store. Several scouts may descend at once. */
#pragma once

#include "games/gomoku/engine/scout.h"

/* Works on the position on the scout's field until it is proved or refuted, its proof number
 * reaches `limit`, or the scout must pause. `model` is the proved vertex of a like position whose
 * moves are tried first, or 0. */
VertexId descent_run(Scout *scout, gboolean is_attackers_turn, float limit, VertexId model);

/* Tells the attacker's turn on the field of a move that was proved to win on its own. Returns
 * its vertex. */
VertexId descent_adopt(Scout *scout, Spot spot, VertexId proved);
