/* The tidy drawing of a tree: Walker's layout in the linear time of Buchheim, Jünger and Leipert,
 * for nodes of different breadths. A parent is centred on its children, neighbours of one level do
 * not touch, and small subtrees are spread evenly between large ones. Nothing recurses. */
#pragma once

#include <glib.h>

typedef struct {
  guint first_child, n_children;
  double breadth; /* across the levels, with the room that it wants around it */
  double centre;  /* the result; the tree starts at 0 */
} TidyNode;

/* The nodes are in breadth-first order, the root first. Returns the breadth of the whole. */
double tidy_layout(TidyNode *nodes, guint count);
