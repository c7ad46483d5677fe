/* A node of a move tree: a move, the position after it, and whatever else a record says there.
 *
 * Properties are kept under their SGF names, as unescaped UTF-8, so that those which the program
 * does not understand survive a save. Nothing here recurses. */
#pragma once

#include "game/position.h"

typedef struct {
  char *id;     /* upper-case letters */
  GStrv values; /* at least one */
} Property;

typedef struct Node Node;

/* Read the fields freely. A tree that a person edits is changed only through its History. */
struct Node {
  Node *parent, *first_child, *last_child, *previous, *next;
  Move move;   /* that leads here; MOVE_NONE at the root and in a void node */
  guint depth; /* moves from the root */
  /* An illegal move, or any node after one. It has no value; its position is the last legal one,
   * and its move stays among its properties as it was written. */
  gboolean is_void;
  Position *position;
  GArray *properties; /* Property, in the order of the file; NULL if there are none */
};

/* A node without a parent. It takes the position. */
Node *node_new_root(Position *position);
/* A node that follows `parent` by a legal move, or a void one for MOVE_NONE. It is not yet linked.
 */
Node *node_new(Node *parent, Move move);
/* Frees an unlinked node and all below it. */
void node_free(Node *top);

/* Links a node among the children of its parent, after `previous`, or first if that is NULL. */
void node_link(Node *node, Node *previous);
/* An unlinked node still knows its parent. */
void node_unlink(Node *node);

/* The child by this move, or NULL. */
Node *node_child(const Node *node, Move move);
/* Follows first children to the end. */
Node *node_line_end(const Node *node);
/* The node at `depth` on the way from the root to `node`. */
Node *node_ancestor(const Node *node, guint depth);
/* The next node of the subtree of `top`, parents first and main lines first; NULL after the last.
 */
Node *node_next_in(const Node *node, const Node *top);
/* The first move of the variation that holds `node`: the nearest node on the way to the root that
 * has siblings. NULL if there is none. */
Node *node_variation_start(const Node *node);

static inline gboolean node_is_fork(const Node *node) {
  return node->first_child != node->last_child;
}

/* The values of a property, or NULL; and the first of them, or "". */
const char *const *node_values(const Node *node, const char *id);
const char *node_text(const Node *node, const char *id);

/* For building a record: sets a property to a copy of one value. */
void node_set_text(Node *node, const char *id, const char *text);
/* Takes `values`; NULL removes the property. Returns the old values, or NULL. */
GStrv node_swap_property(Node *node, const char *id, GStrv values);
