/* A list of moves as people type or paste it, in any game.
 *
 * It may hold move numbers ("1." or "1)"), commas and semicolons, any white space, "!" and "?",
 * either letter case, true minus signs, Unicode subscripts, TeX's $…$ and _{…}, and comments from
 * "#" to the end of the line. Moves may run together where a subscript ends each: "3₅5₈",
 * "$3_55_8$". */
#pragma once

#include "game/line.h"

/* Plays the moves of `text` at the end of `line`. A refusal names the move, its place and the
 * cause; the moves before it stay played. */
gboolean move_list_play(Line *line, const char *text, GError **error);

/* What followed a move: "", "!", "?", "!?" or "?!". A doubled sign counts once. */
typedef struct {
  char text[3];
} MoveSign;

/* The same, and appends a MoveSign for each move to `signs`. */
gboolean move_list_play_signed(Line *line, const char *text, GArray *signs, GError **error);
