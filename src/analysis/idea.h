/* The idea behind a move, in the terms of its game: a fork, a deciding triple, a losing heap. Each
 * family of games that has such terms gives its entry an IdeaMethod. */
#pragma once

#include "solve/engine.h"

/* A move whose idea is to be borne out. */
typedef struct {
  const Position *position;
  Move move;
  const Move *sequel; /* best play after the move, as far as it is proved */
  guint sequel_length;
  Engine *engine;
  Monitor *monitor; /* may be NULL */
} IdeaCase;

/* Whole sentences, marked with N_(). Any may be NULL: an idea that can only be a fault has just the
 * first. */
typedef struct {
  const char *of_move;  /* follows a sentence about the move */
  const char *of_reply; /* follows a sentence that names the move as a refutation */
  const char *hint;     /* leads to the move without naming it */
  /* Optional: translated sentences with the cells or numbers that bear the idea out, or NULL. It
   * may solve. */
  char *(*tell_grounds)(const IdeaCase *instance);
  gboolean decides; /* it accounts for the result, so the play after it need not be told */
} Idea;

/* The idea of a legal move, or NULL. `after` is what is proved of the position that it leads to.
 * Any thread may call it, and it does not search. */
typedef const Idea *(*IdeaMethod)(const Position *position, Move move, Result after);

/* Grounds for a move that leaves a lost position: "From 12 every move has a winning answer:
 * 11 → 8; 10 → 8; 9 → 8." `name` writes a position. */
char *idea_tell_answers(const IdeaCase *instance, char *(*name)(const Position *position));
