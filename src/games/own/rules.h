/* A game that a person has written. It is named by its rules: see spec.h.
 *
 * A move is named by the position that it leads to, and that is also what it is: both a Move and
 * the state of a Position are the number under which those numbers and heaps are filed. These
 * numbers follow no order, and differ from run to run. On a board a Move is something else: see
 * board-moves.h. */
#pragma once

#include "game/position.h"
#include "games/own/engine/moves.h"
#include "games/own/spec.h"

extern const Rules own_rules;

const Rulebook *own_rulebook(const Game *game);
/* The value of each definition. */
const gint64 *own_values(const Game *game);

/* States are valid for as long as the game. */
State own_state(const Position *position);
Standing own_standing(const Position *position);
State own_state_after(const Position *position, Move move);
/* The legal move that leads to a state. */
Move own_move_to(const Position *position, State next);
/* Without a board the position does not matter, and the move need not be legal. The heaps must be
 * in order. */
State own_move_state(const Game *game, Move move);
Move own_move(const Game *game, State state);
Position *own_position(const Game *game, State state, Player to_move);

/* As position_moves(), but the list is shared and must not be changed. The game keeps the last one,
 * since a board is drawn again whenever the pointer moves, and may have a million moves. */
GArray *own_kept_moves(const Position *position);

/* How a move comes about: by the first line, and the first values of its loops, that make it. */
typedef struct {
  const MoveLine *line;
  guint heap;                        /* the index of the one that it replaces, if it does */
  gint64 slots[RULEBOOK_MOST_SLOTS]; /* the value of every name */
} MoveOrigin;

/* For a game without a board. FALSE if the move is not legal. */
gboolean own_move_origin(const Position *position, Move move, MoveOrigin *origin);

/* The value of a condition of rulebook_read_condition() in a position; FALSE if it has none. */
gboolean own_condition_holds(const Position *position, const Rulebook *condition);
