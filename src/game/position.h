/* A position: the player to move and a flat state that belongs to the rules. It does not remember
 * how it was reached; a Line does.
 *
 * A position is a plain value with one owner. Hand another thread a copy. */
#pragma once

#include "game/game.h"

struct Position {
  Game *game;
  Player to_move;
  _Alignas(8) guint8 state[]; /* game->state_size bytes; equal positions have equal bytes */
};

Position *position_new(const Game *game);
Position *position_copy(const Position *position);
void position_free(Position *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Position, position_free)

/* Overwrites a position of the same game, for searches that reuse their storage. */
void position_assign(Position *to, const Position *from);

/* The result of a finished game, else unknown. */
Result position_outcome(const Position *position);
gboolean position_is_over(const Position *position);

/* The legal moves in the game's own order, as an array of Move; none once the game is over. */
GArray *position_moves(const Position *position);
void position_append_moves(const Position *position, GArray *moves);
/* It takes little memory, however many they are. */
guint position_count_moves(const Position *position);

/* Refuses a position in which the rules give some move or ending no value, such as a division by
 * zero. Such a move is not listed, so the game may be unfinished and have no moves. */
gboolean position_check(const Position *position, GError **error);
gboolean position_check_move(const Position *position, Move move, GError **error);
/* Reads a plain name and checks the move. Returns MOVE_NONE with `error` set if either fails. */
Move position_read_move(const Position *position, const char *name, GError **error);

/* The move must be legal. */
void position_play(Position *position, Move move);
Position *position_after(const Position *position, Move move);

/* The same board with the other player to move. */
Position *position_after_pass(const Position *position);

/* Turns the position into the one that stands for all its symmetric twins. */
void position_canonicalize(Position *position);
Position *position_canonical(const Position *position);

/* A legal move that leads to a twin of `canonical`: `preferred` if it does, else the first that
 * does, else MOVE_NONE. This carries a move from one position over to its twins. */
Move position_move_towards(const Position *position, const Position *canonical, Move preferred);

/* Fills up to MEASURES_PER_MOVE figures m for a legal move, and returns how many. */
guint position_measure(const Position *position, Move move, Measure *measures);

/* For hash tables of positions. */
guint position_hash(gconstpointer data);
gboolean position_equal(gconstpointer a, gconstpointer b);
