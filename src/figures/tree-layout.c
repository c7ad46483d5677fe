#include "figures/tree-layout.h"

/* The first that passes, of a node and its later siblings. */
static const Node *sift(const Node *node, Sieve sieve) {
  while (node && sieve.passes && !sieve.passes(sieve.data, node))
    node = node->next;
  return node;
}

/* Parents first and main lines first. */
static const Node *following(const Node *node, Sieve sieve) {
  const Node *next = sift(node->first_child, sieve);
  for (; !next && node->parent; node = node->parent)
    next = sift(node->next, sieve);
  return next;
}

static void count_rows(TreeLayout *layout, const Node *root, Sieve sieve) {
  for (const Node *node = root; node; node = following(node, sieve))
    layout->rows = MAX(layout->rows, node->depth + 1);
  layout->row_start = g_new0(guint, layout->rows + 1);
  for (const Node *node = root; node; node = following(node, sieve))
    layout->row_start[node->depth + 1]++;
  for (guint row = 0; row < layout->rows; row++)
    layout->row_start[row + 1] += layout->row_start[row];
}

/* The slot most recently placed in a row, which is its rightmost so far; NULL if none. */
static const TreeSlot *rightmost(const TreeLayout *layout, const guint *placed, guint row) {
  return placed[row] ? &layout->slots[layout->row_start[row] + placed[row] - 1] : NULL;
}

static guint free_column(const TreeLayout *layout, const guint *placed, const Node *head,
                         Sieve sieve) {
  guint column = 0;
  for (const Node *node = head; node; node = sift(node->first_child, sieve)) {
    const TreeSlot *neighbour = rightmost(layout, placed, node->depth);
    if (neighbour)
      column = MAX(column, neighbour->column + 1);
  }
  return column;
}

TreeLayout *tree_layout_new(const Record *record, Sieve sieve) {
  TreeLayout *layout = g_new0(TreeLayout, 1);
  count_rows(layout, record->root, sieve);
  layout->slots = g_new0(TreeSlot, layout->row_start[layout->rows]);
  g_autofree guint *placed = g_new0(guint, layout->rows);
  /* In this order a node's parent is always the rightmost slot of the row above. */
  for (const Node *node = record->root; node; node = following(node, sieve)) {
    guint parent_column = node->parent ? rightmost(layout, placed, node->depth - 1)->column : 0;
    guint column = node->previous ? free_column(layout, placed, node, sieve) : parent_column;
    layout->slots[layout->row_start[node->depth] + placed[node->depth]++] =
        (TreeSlot){node, column, parent_column};
    layout->columns = MAX(layout->columns, column + 1);
  }
  return layout;
}

/* Lists a line as far as its next fork, and leaves what follows that in `waiting`, last first. */
static void list_line(TreeSlot slot, GArray *slots, GArray *row_start, GArray *waiting,
                      Sieve sieve) {
  for (gboolean row_is_full = TRUE; slot.node; slot.node = sift(slot.node->first_child, sieve)) {
    const Node *node = slot.node;
    slot.column = node->parent && node->parent->position->to_move == PLAYER_SECOND ? 1 : 0;
    if (row_is_full || slot.column == 0)
      g_array_append_val(row_start, slots->len);
    row_is_full = slot.column == 1 || !node->parent;
    g_array_append_val(slots, slot);
    if (!node->parent || !sift(node->next, sieve) || node != sift(node->parent->first_child, sieve))
      continue;
    g_array_append_vals(waiting, &(TreeSlot){sift(node->first_child, sieve), .level = slot.level},
                        1);
    for (const Node *other = node->parent->last_child; other != node; other = other->previous)
      if (sift(other, sieve) == other)
        g_array_append_vals(waiting, &(TreeSlot){other, .level = slot.level + 1}, 1);
    return;
  }
}

TreeLayout *tree_layout_new_list(const Record *record, Sieve sieve) {
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(TreeSlot));
  g_autoptr(GArray) row_start = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(TreeSlot));
  list_line((TreeSlot){record->root}, slots, row_start, waiting, sieve);
  while (waiting->len > 0) {
    TreeSlot next = g_array_index(waiting, TreeSlot, waiting->len - 1);
    g_array_set_size(waiting, waiting->len - 1);
    list_line(next, slots, row_start, waiting, sieve);
  }
  TreeLayout *layout = g_new(TreeLayout, 1);
  *layout = (TreeLayout){.rows = row_start->len, .columns = 2, .is_list = TRUE};
  g_array_append_val(row_start, slots->len);
  layout->slots = g_array_steal(slots, NULL);
  layout->row_start = g_array_steal(row_start, NULL);
  return layout;
}

void tree_layout_free(TreeLayout *layout) {
  g_free(layout->slots);
  g_free(layout->row_start);
  g_free(layout);
}

const TreeSlot *tree_layout_find(const TreeLayout *layout, const Node *node) {
  guint at = layout->is_list ? node->depth : layout->row_start[node->depth];
  while (layout->slots[at].node != node)
    at++;
  return &layout->slots[at];
}

guint tree_layout_row(const TreeLayout *layout, const TreeSlot *slot) {
  guint row = 0;
  while (layout->slots + layout->row_start[row + 1] <= slot)
    row++;
  return row;
}
