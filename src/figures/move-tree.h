/* The moves of a record, as a tree or as a list, whichever its layout is. Each has a stone for who
 * made it, a symbol for who wins after it, a mark if it is a mistake, and its m. */
#pragma once

#include "analysis/ledger.h"
#include "analysis/twins.h"
#include "figures/tree-layout.h"
#include "scene/scene.h"

enum { TREE_TWIN = 0 };

typedef struct {
  const TreeLayout *layout;
  const Ledger *ledger; /* or NULL to show no values */
  const Node *current;
  gboolean solving;   /* an unknown value is still being computed */
  const Twins *twins; /* or NULL to mark none */
} MoveTree;

/* The frame holds the whole tree, but only what lies in `view` is drawn. Each target's item is an
 * index into the layout's slots. A target with `move` set to TREE_TWIN leads on to that node's
 * twin. */
Scene *move_tree_scene(const MoveTree *tree, Rect view);

/* A list fills `width`. */
Rect move_tree_box(const MoveTree *tree, const Node *node, double width);
