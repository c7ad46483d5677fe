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
  MARK_FILL,
  MARK_HATCH,
  MARK_ARROW,
  MARK_SYMMETRY, /* of the whole board: its place is "" */
  MARK_KINDS
} MarkKind;

typedef struct {
  MarkKind kind;
  char *place; /* the name of a cell, card, road or heap */
  char *label; /* the text of a label, or the place that an arrow points at; else "" */
} NodeMark;

/* An array of NodeMark. A range such as "a1:b2" gives one for each of its cells. */
GArray *node_marks(const Node *node);
gboolean node_has_mark(const Node *node, MarkKind kind);

/* A place holds one sign, one label, one ground and any arrows, so a mark replaces its like. `text`
 * is as NodeMark.label, or NULL; a label without one takes the first free letter. */
void markup_put_mark(History *history, Spot at, MarkKind kind, const char *place, const char *text);
/* The same, but removes a mark that is there already. */
void markup_toggle_mark(History *history, Spot at, MarkKind kind, const char *place,
                        const char *text);

/* A typed label for one place: "#", alone or as a subscript, stands for the place's name. */
char *markup_label_for(const char *typed, const char *place);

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
