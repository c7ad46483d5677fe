/* A list of moves as people type or paste it, in any game.
 *
 * It may hold move numbers, commas and semicolons, any white space, "!" and "?", either letter
 * case, true minus signs, Unicode subscripts, TeX's $…$ and _{…}, comments from "#" to the end of
 * the line, and a closing result such as "1-0". Moves may run together where a subscript or a cell
 * ends each: "3₅5₈", "$3_55_8$", "h8i9j7". A link that holds such a string stands for it.
 *
 * A move number is "1." or "1)", or a bare "1" in a game whose moves are not numbers. Where they
 * are, a list is numbered only if it begins with a number and a plain move, and its numbers must
 * then count the moves or their pairs: "5. 2. 8." is three moves. What may be either is refused. */
#pragma once

#include "game/line.h"

/* Plays the moves of `text` at the end of `line`. A refusal names the move, its place and the
 * cause; the moves before it stay played. */
gboolean move_list_play(Line *line, const char *text, GError **error);

/* What follows a move. */
typedef struct {
  char sign[3];     /* "", "!", "?", "!?" or "?!"; a doubled sign counts once */
  GString *comment; /* or NULL */
} MoveNote;

typedef enum { LIST_NO_RESULT, LIST_FIRST_WON, LIST_SECOND_WON, LIST_DRAWN } ListResult;

/* The same. Returns an array of MoveNote: one for the start, and then one for each move. `result`
 * receives the closing result. */
GArray *move_list_play_noted(Line *line, const char *text, ListResult *result, GError **error);

/* Whether valid UTF-8 is meant as moves of this game, be they right or wrong, to judge by its first
 * words. */
gboolean move_list_is_likely(const Game *game, const char *text);

/* If valid UTF-8 begins with a link that holds moves, where they begin; else NULL. */
const char *move_list_in_link(const char *text);
