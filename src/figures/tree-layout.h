/* Where each node of a record stands in the move tree: its row is its depth, and each line of play
 * runs straight down one column. Variations go to the right, as close as they can without
 * crossing. The cost is in proportion to the number of nodes. */
#pragma once

#include "record/record.h"

typedef struct {
  const Node *node;
  guint column, parent_column;
} TreeSlot;

typedef struct {
  TreeSlot *slots;  /* by row, and within a row from left to right */
  guint *row_start; /* an index into `slots` for each row, and one more for the end */
  guint rows, columns;
} TreeLayout;

/* Valid until the record changes. */
TreeLayout *tree_layout_new(const Record *record);
void tree_layout_free(TreeLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeLayout, tree_layout_free)

const TreeSlot *tree_layout_find(const TreeLayout *layout, const Node *node);
