/* Where each node of a record stands, in a drawn tree or in a list. The cost of either is in
 * proportion to the number of nodes. */
#pragma once

#include "record/record.h"

typedef struct {
  const Node *node;
  guint column, parent_column;
  guint level; /* in a list: how many variations it lies within */
} TreeSlot;

typedef struct {
  TreeSlot *slots;  /* by row, and within a row from left to right */
  guint *row_start; /* an index into `slots` for each row, and one more for the end */
  guint rows, columns;
  gboolean is_list;
} TreeLayout;

/* Says which moves to lay out. It is asked only about those whose parent has passed. */
typedef struct {
  gboolean (*passes)(gpointer data, const Node *node); /* NULL to pass all */
  gpointer data;
} Sieve;

/* A node's row is its depth, and each line of play runs straight down one column. Variations go to
 * the right, as close as they can without crossing. Valid until the record changes. */
TreeLayout *tree_layout_new(const Record *record, Sieve sieve);
/* Each player has a column, and the root a row of its own. The alternatives to a move follow it one
 * level deeper, and then its own line goes on in a new row. Valid until the record changes. */
TreeLayout *tree_layout_new_list(const Record *record, Sieve sieve);
void tree_layout_free(TreeLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeLayout, tree_layout_free)

const TreeSlot *tree_layout_find(const TreeLayout *layout, const Node *node);
guint tree_layout_row(const TreeLayout *layout, const TreeSlot *slot);
