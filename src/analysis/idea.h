/* The idea behind a move, in the terms of its game: a fork, a deciding triple, a losing heap. Each
 * family of games that has such terms gives its entry an IdeaMethod. */
#pragma once

#include "game/position.h"

/* Whole sentences, marked with N_(). An idea that can only be a fault has just the first. */
typedef struct {
  const char *of_move;  /* follows a sentence about the move */
  const char *of_reply; /* follows a sentence that names the move as a refutation */
  const char *hint;     /* leads to the move without naming it */
} Idea;

/* The idea of a legal move, or NULL. `after` is what is proved of the position that it leads to.
 * Any thread may call it, and it does not search. */
typedef const Idea *(*IdeaMethod)(const Position *position, Move move, Result after);
