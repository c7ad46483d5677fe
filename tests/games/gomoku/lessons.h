/* What the prover's searches teach about attacking moves. */
#pragma once

#include "games/gomoku/engine/traits.h"

enum { NO_WINNER = -1 };

/* One position: for each move the count of its traits and then the traits. */
typedef struct {
  guint moves;
  int winner; /* the move that was proved to win, or NO_WINNER if the search found none */
  Trait traits[];
} Lesson;

/* Plays games on the 15×15 board from random openings, tries to prove a win after each move, and
 * returns a sample of the positions searched, as Lesson. */
GPtrArray *lessons_gather(guint32 seed, guint games);
