/* Who wins, and how soon, for any rules. */
#pragma once

#include "games/own/masks/outlook.h"
#include "games/own/masks/search.h"

/* Whether best play reaches GOAL_WIN or GOAL_LOSS within so many moves, which may be MOVES_SOME.
 * Returns how many are enough, or MOVES_NEVER. No ending line may hold in the position. */
guint duel_prove(MaskSearch *search, const Masks *masks, Player player, Goal goal, guint moves);

/* What is known without a search. */
Bounds duel_recall(MaskSearch *search, const Masks *masks, Player player);
