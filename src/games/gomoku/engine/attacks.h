/* The attacker's moves: the few that look best, and more when those disappoint. */
#pragma once

#include "games/gomoku/engine/scout.h"

/* Fills a draft for the attacker's turn, with its edges in scout->edges. `hint` is a move that won
 * a like position, or SPOT_NONE. */
void attacks_open(Scout *scout, Vertex *draft, Spot hint, gboolean may_win_by_fours);

/* Lists some of those omitted so far. */
void attacks_widen(Scout *scout, Vertex *vertex);
/* The same for a vertex outside the store. Returns how many it has put into scout->edges. */
guint attacks_list_more(Scout *scout, Vertex *vertex, const Edge *listed);

/* Puts every move that would ever be tried into scout->candidates. Returns FALSE if the move is
 * forced. */
gboolean attacks_list(Scout *scout);
