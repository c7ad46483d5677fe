/* What an author adds to a node besides a comment: marks on the board, and an opinion of the move.
 * Both are properties of the node. */
#pragma once

#include "record/history.h"

typedef enum {
  MARK_CIRCLE,
  MARK_SQUARE,
  MARK_TRIANGLE,
  MARK_CROSS,
  MARK_LABEL,
  MARK_KINDS
} MarkKind;

typedef struct {
  MarkKind kind;
  char *place; /* the name of a cell, card, road or heap */
  char *label; /* for MARK_LABEL */
} NodeMark;

/* An array of NodeMark. A range such as "a1:b2" gives one for each of its cells. */
GArray *node_marks(const Node *node);

/* Puts a mark in the place of any other there, or removes it if it is there already. A label takes
 * the first free letter. */
void markup_toggle_mark(History *history, Spot at, MarkKind kind, const char *place);

typedef enum {
  OPINION_NONE,
  OPINION_GOOD,
  OPINION_BAD,
  OPINION_INTERESTING,
  OPINION_DOUBTFUL,
  OPINION_KINDS,
} Opinion;

Opinion node_opinion(const Node *node);
/* "", "!", "?", "!?" or "?!". */
const char *opinion_sign(Opinion opinion);
void markup_set_opinion(History *history, Spot at, Opinion opinion);
