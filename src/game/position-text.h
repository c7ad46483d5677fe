/* A position as one line of text, which ends with the player to move.
 *
 * Where a position is pieces put down, they are named as moves, the first player's and then the
 * second's: "a1 b2 / c3 / second". Any other game words its own state, as in "3 4 5 / second", and
 * there the first player may go unsaid. */
#pragma once

#include "game/line.h"

/* The start of a line. For a bare position, see line_new_at(). */
char *position_text_write(const Line *line);
/* A line without moves, or NULL with the cause. The text need not be valid UTF-8. */
Line *position_text_read(const Game *game, const char *text, GError **error);

/* The form with pieces in any game, for the set-ups that files hold as moves. */
char *position_text_write_pieces(const Line *line);
Line *position_text_read_pieces(const Game *game, const char *text, GError **error);
/* Refuses more pieces than that form may hold. */
gboolean position_text_check_count(guint pieces, GError **error);

/* The state alone, in a game with Rules.read_position. */
Line *position_text_read_state(const Game *game, const char *text, Player to_move, GError **error);
