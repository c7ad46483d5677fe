/* The record of one game: a start and a tree of moves. The first child of a node continues its
 * line, and the others are variations. A record holds no values. One thread owns it. */
#pragma once

#include "game/line.h"
#include "record/node.h"

#define PROPERTY_COMMENT "C"
/* These stand in the root. */
#define PROPERTY_TITLE "GN"
#define PROPERTY_FIRST_PLAYER "PB"
#define PROPERTY_SECOND_PLAYER "PW"

typedef struct {
  Game *game;
  Line *start; /* without moves; it holds the set-up, if there is one */
  Node *root;
  guint revision; /* grows whenever the tree changes shape, so that views lay it out again */
} Record;

Record *record_new(const Game *game);
/* A record whose start and main line are those of `line`. */
Record *record_new_from_line(const Line *line);
void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

/* For building a record: adds the last child of `parent`, by a legal move or as a void node, even
 * if it has a child by that move already. */
Node *record_append(Record *record, Node *parent, Move move);

/* The moves from the root to `node`, as far as they are legal. */
Line *record_line_to(const Record *record, const Node *node);

/* Whether it has no set-up, no moves and no text. */
gboolean record_is_blank(const Record *record);
