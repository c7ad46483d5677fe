/* How good a move was, from the results before and after it. */
#pragma once

#include "game/position.h"

typedef enum {
  JUDGEMENT_UNKNOWN,
  JUDGEMENT_BEST,
  JUDGEMENT_GOOD, /* keeps the winner, and is not proved best; people are never told “good” */
  JUDGEMENT_MISTAKE, /* changes the winner */
} Judgement;

typedef struct {
  Result before, after;
} MoveResults;

/* Adds what follows without a search: a winning move proves the win before it, and every move of a
 * lost position loses. */
MoveResults move_results_infer(MoveResults results, Player mover);

Judgement judge_move(const Game *game, Result before, Result after);

/* Whether a move keeps the winner but is proved to give up margin or speed. */
gboolean move_falls_short(const Game *game, Result before, Result after);

/* The untranslated word of the JSON output. */
const char *judgement_id(Judgement judgement);

/* What follows the move's name in print: "?" for a mistake, else nothing. */
const char *judgement_mark(Judgement judgement);
