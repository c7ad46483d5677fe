/* A tree of small pictures, drawn tidily in parts that each fit a page. A branch that has no room
 * ends in a circled number, and the part with that number goes on from there. So do the
 * children of a node that has more than fit, under the node again. Nothing is scaled, nothing
 * overlaps and nothing recurses. */
#pragma once

#include "scene/scene.h"

/* What a card must leave of the width, for a circled number beside it. */
#define TREE_REFERENCE_ROOM 19.0

typedef struct {
  Scene *card; /* all that is drawn for the node; edges stay outside its frame */
  guint first_child, n_children;
  gboolean heavy; /* the edge that leads to it */
} TreeCard;

typedef struct {
  double width, height; /* of a part; enough for a card and its child */
  gboolean sideways;    /* the tree grows to the right, and not downwards */
} TreeRoom;

/* The cards are in breadth-first order. Returns an array of Scene, in the order of reading, and
 * counts the circled numbers unless `references` is NULL. */
GPtrArray *tree_parts(const TreeCard *cards, TreeRoom room, guint *references);
