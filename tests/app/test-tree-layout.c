#include "figures/move-tree.h"
#include "support/fixtures.h"

/* Returns the nodes. Each new line starts at a random one, and runs for a random length. */
static GPtrArray *grow(Record *record, GRand *random) {
  GPtrArray *nodes = g_ptr_array_new();
  g_ptr_array_add(nodes, record->root);
  for (int lines = g_rand_int_range(random, 0, 60); lines > 0; lines--) {
    Node *node = nodes->pdata[g_rand_int_range(random, 0, (int)nodes->len)];
    for (int left = g_rand_int_range(random, 1, 6); left && !position_is_over(node->position);
         left--) {
      g_autoptr(GArray) moves = position_moves(node->position);
      int index = g_rand_int_range(random, 0, (int)moves->len);
      node = record_append(record, node, g_array_index(moves, Move, index));
      if (!g_ptr_array_find(nodes, node, NULL))
        g_ptr_array_add(nodes, node);
    }
  }
  return nodes;
}

static void test_one_node_to_a_slot(void) {
  g_autoptr(Game) game = fixture_game("determinant");
  for (guint32 seed = 0; seed < 200; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Record) record = record_new(game);
    g_autoptr(GPtrArray) nodes = grow(record, random);
    g_autoptr(TreeLayout) layout = tree_layout_new(record, (Sieve){0});
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_assert_cmpuint(layout->row_start[layout->rows], ==, nodes->len);
    for (guint i = 0; i < nodes->len; i++) {
      const Node *node = nodes->pdata[i];
      const TreeSlot *slot = tree_layout_find(layout, node);
      guint place = node->depth * layout->columns + slot->column;
      g_assert_cmpuint(slot->column, <, layout->columns);
      g_assert_true(g_hash_table_add(taken, GUINT_TO_POINTER(place)));
      if (node->parent)
        g_assert_cmpuint(slot->parent_column, ==, tree_layout_find(layout, node->parent)->column);
    }
  }
}

static void test_list_holds_every_move_within_its_width(void) {
  g_autoptr(Game) game = fixture_game("determinant");
  for (guint32 seed = 0; seed < 50; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Record) record = record_new(game);
    g_autoptr(GPtrArray) nodes = grow(record, random);
    g_autoptr(TreeLayout) layout = tree_layout_new_list(record, (Sieve){0});
    g_assert_cmpuint(layout->row_start[layout->rows], ==, nodes->len);
    for (guint i = 1; i < nodes->len; i++) {
      const Node *node = nodes->pdata[i];
      const TreeSlot *slot = tree_layout_find(layout, node);
      const TreeSlot *parent = tree_layout_find(layout, node->parent);
      g_assert_true(parent < slot);
      g_assert_cmpuint(slot->column, ==, (node->depth - 1) % 2);
      g_assert_cmpuint(slot->level, ==, parent->level + (node->previous ? 1 : 0));
      if (tree_layout_row(layout, slot - 1) == tree_layout_row(layout, slot))
        g_assert_true(slot - 1 == parent && parent->column == 0);
      g_assert_cmpfloat(rect_right(move_tree_box(&(MoveTree){layout}, node, 232)), <, 232);
    }
  }
}

static gboolean leads_to(gpointer end, const Node *node) {
  return node->depth <= ((Node *)end)->depth && node_ancestor(end, node->depth) == node;
}

static void test_sieve(void) {
  g_autoptr(Game) game = fixture_game("determinant");
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(Record) record = record_new(game);
  g_autoptr(GPtrArray) nodes = grow(record, random);
  g_assert_cmpuint(nodes->len, >, 10);
  for (guint i = 0; i < nodes->len; i++) {
    Node *end = nodes->pdata[i];
    g_autoptr(TreeLayout) tree = tree_layout_new(record, (Sieve){leads_to, end});
    g_autoptr(TreeLayout) list = tree_layout_new_list(record, (Sieve){leads_to, end});
    g_assert_cmpuint(tree->row_start[tree->rows], ==, end->depth + 1);
    g_assert_cmpuint(tree->columns, ==, 1);
    g_assert_cmpuint(list->row_start[list->rows], ==, end->depth + 1);
    g_assert_cmpuint(tree_layout_find(list, end)->level, ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tree-layout/one-node-to-a-slot", test_one_node_to_a_slot);
  g_test_add_func("/tree-layout/list", test_list_holds_every_move_within_its_width);
  g_test_add_func("/tree-layout/sieve", test_sieve);
  return g_test_run();
}
