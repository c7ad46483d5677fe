/* On a large board hundreds of moves often end alike. Boards and lists then show the few that
 * differ, and say the rest in one sentence. */
#pragma once

#include "solve/solution.h"

typedef struct {
  Winner winner;     /* after each of its moves; WINNER_UNKNOWN if there is no bulk */
  gboolean is_whole; /* no move at all is outside it */
  /* The unknown moves are few enough to be marked one by one, and some move is proved. */
  gboolean leaves_few;
} Bulk;

Bulk bulk_of(const Solution *solution);

/* The best move of a winning position stays outside, so that there is always one to show. */
gboolean bulk_holds(Bulk bulk, const Solution *solution, Move move, Result result);

/* What it means that a board has left a cell blank; NULL if there is no bulk. */
const char *bulk_meaning(Bulk bulk, const Solution *solution);
