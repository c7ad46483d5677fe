/* The window's list of legal moves, with the winner, the amount and m of each. */
#pragma once

#include "analysis/ranking.h"
#include "figures/board.h"

typedef struct {
  const Board *board;
  const GArray *rows; /* from rank_moves() on the board's solution */
  RankOrder order;
  gboolean reversed;
  gboolean folds; /* where rows are grouped by winner, the bulk has only its first few */
} MoveTable;

/* Within each run of rows that only the game's own order parts, sorts by the bound on the length,
 * and then puts the moves nearest to the last one first. It does nothing unless the figure pans. */
void move_table_gather(GArray *rows, const BoardFigure *figure, const Board *board);

/* The headings. Each target's item is the RankOrder of its column. */
Scene *move_table_head_scene(const MoveTable *table, double width);

/* The frame holds every row, but only those in `view` are drawn. Each target plays its move.
 * In the order of value or winner, titles part the moves that win, draw and lose. */
Scene *move_table_scene(const MoveTable *table, Rect view);
