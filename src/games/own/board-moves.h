/* The moves of a written game on a board. A Move is the number under which its name is filed, and
 * the position tells what that name does.
 *
 * A piece that travels gives "a1-a2", whatever it takes on the way; one that is put down gives
 * "b2", whatever it clears or rules out around it; other moves list their cells, "a1+a2"; and one
 * that changes no cell is "pass". Where moves of a position would share a name, they list their
 * cells with what those come to hold, 0 for nothing and @ for a hole: "b2=x", "a1+a2=0o". Where
 * they leave the same board, the numbers follow: "b2:3". */
#pragma once

#include "game/rules.h"
#include "games/own/engine/moves.h"

/* A legal move, by the first line and laying that make it. */
typedef struct {
  Move move;
  const MoveLine *line;
  Laying laying; /* without a stamp if the line has no picture */
} BoardMove;

/* An array of BoardMove, in the game's own order. */
GArray *board_moves_list(Standing standing);
/* Finds a legal move, and puts the state after it into `cells`, an array of gint64 or NULL. */
BoardMove board_moves_follow(Standing standing, Move move, GArray *cells);
/* The move that leads to a state, or MOVE_NONE. */
Move board_moves_leading_to(Standing standing, State next);

const char *board_move_name(Move move);
Move board_move_read(Tiles tiles, const char *name, GError **error);
gboolean board_move_check(Standing standing, Move move, GError **error);
