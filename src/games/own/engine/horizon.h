/* A guess whether the positions of a game have no end. It decides only how long to search. */
#pragma once

#include "games/own/engine/moves.h"

/* Whether some move makes the position larger and nothing in it smaller, and play still goes on in
 * that way when what grew is larger than any search could reach. */
gboolean seems_endless(const Mover *mover, State state, Player player);
