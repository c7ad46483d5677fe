/* A rectangle with its lines of k cells, and the marks on it. Cells count as in
 * games/lines/rules.h. */
#pragma once

#include "games/lines/rules.h"

enum {
  MNK_MOST_CELLS = CELL_NAME_MOST_SIDE * CELL_NAME_MOST_SIDE,
  MNK_SYMMETRIES = 8,
  MNK_MOST_CENTRALITY = 64,
  MNK_NO_CELL = -1,
};

typedef struct {
  int first, step; /* its cells are first, first + step… */
} MnkLine;

typedef struct {
  int width, height, k, cells;
  guint line_count;
  MnkLine
      lines[LINES_DIRECTIONS * MNK_MOST_CELLS]; /* those of one row or diagonal stand together */
  guint64 centrality[MNK_MOST_CELLS]; /* below MNK_MOST_CENTRALITY; it breaks ties between moves */
  guint symmetry_count;
  gint16 images[MNK_SYMMETRIES][MNK_MOST_CELLS];
} MnkShape;

typedef struct {
  guint8 marks[MNK_MOST_CELLS]; /* Mark; a player's mark has the number of the player */
  Player to_move;
} MnkBoard;

/* Free it with g_free(). */
MnkShape *mnk_shape_new(int width, int height, int k);

MnkBoard mnk_board_after(const MnkBoard *board, int cell);
int mnk_board_count_empty(const MnkShape *shape, const MnkBoard *board);
gboolean mnk_board_is_empty(const MnkShape *shape, const MnkBoard *board);
/* A bit for each symmetry but the identity that leaves the marks as they are. */
guint mnk_board_symmetries(const MnkShape *shape, const MnkBoard *board);
/* The winner of a finished game, else WINNER_UNKNOWN. */
Winner mnk_board_outcome(const MnkShape *shape, const MnkBoard *board);
