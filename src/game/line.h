/* A line of play: a start, which may be set up, and the moves made from it. It knows what a bare
 * position does not: who put what where, and in which order. One owner; threads get copies. */
#pragma once

#include "game/position.h"

/* A move of a set-up position, where the players need not alternate. */
typedef struct {
  Move move;
  Player player;
} Placement;

/* Read the fields freely; change them only through the functions below. */
typedef struct {
  Game *game;
  GArray *setup;      /* Placement: the pieces that stand at the start */
  gboolean is_stated; /* the start is neither the opening nor made of pieces */
  Position *start;
  GArray *moves; /* Move */
  Position *end;
} Line;

Line *line_new(const Game *game);
/* A line that starts from any position. Its pieces go to whom Rules.list_pieces gives them. */
Line *line_new_at(const Position *position);
/* A line that starts from placements in any order, or NULL if they cannot stand together. */
Line *line_new_set_up(const Game *game, const GArray *placements, Player to_move, GError **error);
Line *line_copy(const Line *line);
/* A copy that stops after `length` moves. */
Line *line_prefix(const Line *line, guint length);
/* The same moves in a game that shares its states and moves: a disguise, or what it hides. */
Line *line_translate(const Line *line, const Game *game);
void line_free(Line *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Line, line_free)

/* Whether the board at the start is not that of the game's opening. */
gboolean line_is_set_up(const Line *line);
/* Whether it is not set up and the first player begins, so that the moves tell all. */
gboolean line_is_from_opening(const Line *line);

/* The move must be legal at the end of the line. */
void line_play(Line *line, Move move);

static inline Move line_move(const Line *line, guint index) {
  return g_array_index(line->moves, Move, index);
}

/* MOVE_NONE for a line without moves. */
Move line_last_move(const Line *line);

/* Who made the move with this index. */
Player line_mover(const Line *line, guint index);

/* The pieces set up and then the moves, as one array of Placement. A stated start is not in it. */
GArray *line_placements(const Line *line);
