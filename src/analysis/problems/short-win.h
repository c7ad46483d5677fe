/* Wins in a few moves, on boards too large to solve. The search is exhaustive to its depth, so it
 * settles of every move whether it wins that soon. Its effort is counted in positions and never by
 * the clock, so every machine gets the same answer. A depth counts the winner's own moves. */
#pragma once

#include "game/position.h"

enum { SHORT_WIN_MOST_DEPTH = 4 };

/* Appends, in the game's own order, every move that wins within `depth`, where none wins sooner.
 * Returns FALSE if that is too much work. The game must be unfinished. */
typedef gboolean (*WinFinder)(const Position *position, int depth, GArray *moves);

/* For any rules: it tries every move. */
gboolean find_wins_plainly(const Position *position, int depth, GArray *moves);

/* The depth of the quickest win of the player to move, whose first moves it appends; 0 if none is
 * proved within `most_depth`. */
int short_win(WinFinder find, const Position *position, int most_depth, GArray *moves);

/* Move: `move`, which wins in `depth`, and play to the end against a defence that lasts longest. */
GArray *short_win_line(WinFinder find, const Position *position, Move move, int depth);
