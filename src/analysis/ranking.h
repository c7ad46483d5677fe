/* The moves of a solution as a table lists them: equivalent moves folded into one row, in order. */
#pragma once

#include "solve/solution.h"

typedef enum {
  RANK_BY_VALUE,   /* the best for the player to move first; of the unknown, the suggested */
  RANK_BY_MOVE,    /* the game's own order */
  RANK_BY_WINNER,  /* wins, draws, losses */
  RANK_BY_MEASURE, /* the greatest m first */
} RankOrder;

typedef struct {
  guint index; /* of the class's first move in the solution */
  guint twins; /* how many more moves the class has */
} RankedMove;

/* An array of RankedMove. Equals keep the game's own order, also when `reversed`. */
GArray *rank_moves(const Solution *solution, RankOrder order, gboolean reversed);

/* The other moves of a row's class, as an array of Move. */
GArray *ranked_twins(const Solution *solution, RankedMove row);
