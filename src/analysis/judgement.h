/* How good a move was, from the results before and after it. */
#pragma once

#include "game/position.h"

typedef enum {
  JUDGEMENT_UNKNOWN,
  JUDGEMENT_BEST,
  JUDGEMENT_GOOD,    /* keeps the winner, but not the margin or the speed */
  JUDGEMENT_MISTAKE, /* changes the winner */
} Judgement;

Judgement judge_move(const Game *game, Result before, Result after);

/* The untranslated word of the JSON output. */
const char *judgement_id(Judgement judgement);

/* What follows the move's name in print: "?" for a mistake, else nothing. */
const char *judgement_mark(Judgement judgement);
