/* The move tree of one game. The first child of a node continues its line, and the others are
 * variations. A record holds no values. One thread owns it.
 *
 * Nothing here recurses, so a tree may be as deep as memory allows. */
#pragma once

#include "game/line.h"

typedef struct Node Node;

/* Read the fields freely; change them only through the functions below. */
struct Node {
  Node *parent, *first_child, *last_child, *previous, *next;
  Move move;   /* that leads here; MOVE_NONE at the root */
  guint depth; /* moves from the root */
  Position *position;
};

typedef struct {
  Game *game;
  Node *root;
  guint revision; /* grows with every change, so that views know when to lay out again */
} Record;

Record *record_new(const Game *game);
void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

/* The child of `node` by a legal move, which is added as the last variation if it is new. */
Node *record_play(Record *record, Node *node, Move move);

/* The moves from the root to `node`. */
Line *record_line_to(const Record *record, const Node *node);

/* The child by this move, or NULL. */
Node *node_child(const Node *node, Move move);
/* Follows first children to the end. */
Node *node_line_end(const Node *node);
/* The node at `depth` on the way from the root to `node`. */
Node *node_ancestor(const Node *node, guint depth);
/* The next node of the subtree of `top`, parents first and main lines first; NULL after the last.
 */
Node *node_next_in(const Node *node, const Node *top);

static inline gboolean node_is_fork(const Node *node) {
  return node->first_child != node->last_child;
}
