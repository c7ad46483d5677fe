/* Random rules on a small board, and a plain reading of them that shares nothing with the engine.
 */
#pragma once

#include "game/result.h"

typedef enum { BOARD_OPEN, BOARD_WIN, BOARD_LOSS, BOARD_DRAW } BoardFate;

typedef struct {
  char *cells; /* row by row from the top */
  int count;   /* the number of `start`, if there is one */
  Player to_move;
  GPtrArray *moves; /* BoardNode, all different */
  gboolean is_over;
  BoardFate fate;
  int remoteness, grundy; /* or -1; the second is found as if the rules allowed it */
} BoardNode;

typedef struct {
  char *text;
  int width, height;
  gboolean has_count, has_grundy;
  GPtrArray *nodes; /* all that can be reached, the start first */
} PlainBoard;

/* NULL if the game has more positions. */
PlainBoard *plain_board_new(GRand *random, guint most_positions);
void plain_board_free(PlainBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlainBoard, plain_board_free)
