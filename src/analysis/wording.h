/* Results in words, translated, so that the window, the command line and print say the same.
 * A `char *` result is the caller's to free.
 *
 * Where a game names its players, the names stand for "first" and "second". A name is always the
 * subject of a verb in the present, so that no language needs its case or its gender. */
#pragma once

#include "analysis/judgement.h"
#include "solve/solution.h"

/* What a message calls a game: its spec, or its title where the spec is the whole of its rules. */
char *wording_game(const Game *game);

/* "First player wins by 98", "Second player wins in 4 moves", "Draw", "Unknown". */
char *wording_verdict(const Game *game, Result result);

/* "First player to move", "Ann to move". */
char *wording_mover(const Position *position);
/* The same as a sentence: "The first player is to move." */
char *wording_mover_sentence(const Position *position);
/* "First player to move · wants the columns to outweigh the rows", or that the game is over. */
char *wording_turn(const Position *position);

/* One sentence that names the zugzwang of the player to move. */
const char *wording_zugzwang(const Position *position);

/* "First", "Second", "Draw", "Unknown". */
const char *wording_winner(Winner winner);
/* The same, or the winner's name. */
const char *wording_winner_in(const Game *game, Winner winner);
/* "Ann wins" if the game names that winner, and else a copy of `unnamed`. */
char *wording_win(const Game *game, Winner winner, const char *unnamed);

/* "best", "mistake" or "unknown"; of any other move, what it does: "loses by more", "wins later".
 */
const char *wording_judgement(const Game *game, Player mover, Result before, Result after);

/* The number that goes with a result: "+98", or the moves left in a game without a margin. Empty
 * if there is none. */
char *wording_amount(const Game *game, Result result);
/* The heading of a column of such numbers. */
const char *wording_amount_heading(const Game *game);

/* "15 wins · 1 draw · 9 losses", for the player to move. */
char *wording_tally(const Solution *solution);

/* Empty for a game without measures. */
const char *wording_measure_heading(const Game *game);
/* "71/15" and "4.73", the latter with the decimal sign of the language. */
char *wording_fraction(Measure measure);
char *wording_decimal(Measure measure);
/* All the figures of a move: "71/15; 72/71", or with decimals "71/15 ≈ 4.73; 72/71 ≈ 1.01". */
char *wording_measures(const Measure *measures, guint count, gboolean with_decimals);

/* A move with what it leads to, for a tooltip or a screen reader: "6₄: Second player wins by 7". */
char *wording_move(const Game *game, Move move, Result result, gboolean solving);
