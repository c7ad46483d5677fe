#include "figures/tree-layout.h"

static void count_rows(TreeLayout *layout, const Node *root) {
  for (const Node *node = root; node; node = node_next_in(node, root))
    layout->rows = MAX(layout->rows, node->depth + 1);
  layout->row_start = g_new0(guint, layout->rows + 1);
  for (const Node *node = root; node; node = node_next_in(node, root))
    layout->row_start[node->depth + 1]++;
  for (guint row = 0; row < layout->rows; row++)
    layout->row_start[row + 1] += layout->row_start[row];
}

/* The slot most recently placed in a row, which is its rightmost so far; NULL if none. */
static const TreeSlot *rightmost(const TreeLayout *layout, const guint *placed, guint row) {
  return placed[row] ? &layout->slots[layout->row_start[row] + placed[row] - 1] : NULL;
}

static guint free_column(const TreeLayout *layout, const guint *placed, const Node *head) {
  guint column = 0;
  for (const Node *node = head; node; node = node->first_child) {
    const TreeSlot *neighbour = rightmost(layout, placed, node->depth);
    if (neighbour)
      column = MAX(column, neighbour->column + 1);
  }
  return column;
}

TreeLayout *tree_layout_new(const Record *record) {
  TreeLayout *layout = g_new0(TreeLayout, 1);
  count_rows(layout, record->root);
  layout->slots = g_new0(TreeSlot, layout->row_start[layout->rows]);
  g_autofree guint *placed = g_new0(guint, layout->rows);
  /* In this order a node's parent is always the rightmost slot of the row above. */
  for (const Node *node = record->root; node; node = node_next_in(node, record->root)) {
    guint parent_column = node->parent ? rightmost(layout, placed, node->depth - 1)->column : 0;
    guint column = node->previous ? free_column(layout, placed, node) : parent_column;
    layout->slots[layout->row_start[node->depth] + placed[node->depth]++] =
        (TreeSlot){node, column, parent_column};
    layout->columns = MAX(layout->columns, column + 1);
  }
  return layout;
}

void tree_layout_free(TreeLayout *layout) {
  g_free(layout->slots);
  g_free(layout->row_start);
  g_free(layout);
}

const TreeSlot *tree_layout_find(const TreeLayout *layout, const Node *node) {
  guint at = layout->row_start[node->depth];
  while (layout->slots[at].node != node)
    at++;
  return &layout->slots[at];
}
