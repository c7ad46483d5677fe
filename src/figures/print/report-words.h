/* The sentences and captions that a report adds to its author's. The caller frees them. */
#pragma once

#include "record/node.h"
#include "solve/solution.h"

/* "With best play the first player wins by 40.", or that the result is unknown. */
char *say_best_play(const Game *game, Result result);
/* "A mistake: now the game is a draw. The right move was b2." `best` may be MOVE_NONE. */
char *say_mistake(const Game *game, Result after, Move best);
/* The best move of a solution, and what it leads to. */
char *say_answer(const Solution *solution);

/* "7.", or "Move 7:" if it is `spelt`. */
char *say_move_number(guint number, gboolean spelt);

/* The two lines of a caption: which position it is, after the move named `move`; and who is to
 * move, the question of a problem, or how the game ended. */
char *say_diagram(guint number, const Node *node, const char *move, gboolean in_variation);
char *say_under_diagram(const Node *node);
