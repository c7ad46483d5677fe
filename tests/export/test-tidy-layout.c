/* The tidy layout and its parts, on seeded random trees. */
#include <math.h>

#include "figures/print/tidy-layout.h"
#include "figures/print/tree-parts.h"

#define SLACK 1e-6

static GArray *random_tree(GRand *random, guint most) {
  GArray *nodes = g_array_new(FALSE, TRUE, sizeof(TidyNode));
  int widest = g_rand_int_range(random, 2, 9);
  g_array_set_size(nodes, 1);
  for (guint i = 0; i < nodes->len; i++) {
    gboolean is_leaf = i + 1 < nodes->len && g_rand_int_range(random, 0, widest) > 1;
    guint children = is_leaf ? 0 : (guint)g_rand_int_range(random, 1, widest + 1);
    children = MIN(children, most - nodes->len);
    g_array_index(nodes, TidyNode, i) =
        (TidyNode){nodes->len, children, g_rand_double_range(random, 8, 40)};
    g_array_set_size(nodes, nodes->len + children);
  }
  return nodes;
}

static void check_tidy(const TidyNode *nodes, guint count, double breadth) {
  g_autofree guint *levels = g_new0(guint, count);
  for (guint i = 0; i < count; i++) {
    const TidyNode *node = &nodes[i], *first = &nodes[node->first_child];
    for (guint k = 0; k < node->n_children; k++)
      levels[node->first_child + k] = levels[i] + 1;
    g_assert_cmpfloat(node->centre - node->breadth / 2, >=, -SLACK);
    g_assert_cmpfloat(node->centre + node->breadth / 2, <=, breadth + SLACK);
    if (node->n_children)
      g_assert_cmpfloat_with_epsilon(2 * node->centre,
                                     first->centre + first[node->n_children - 1].centre, SLACK);
    if (i > 0 && levels[i] == levels[i - 1])
      g_assert_cmpfloat(node->centre - node[-1].centre + SLACK, >=,
                        (node->breadth + node[-1].breadth) / 2);
  }
}

static void test_tidy(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  for (guint round = 1; round <= 1000; round++) {
    g_autoptr(GArray) tree = random_tree(random, 1 + round % 200);
    TidyNode *nodes = &g_array_index(tree, TidyNode, 0);
    check_tidy(nodes, tree->len, tidy_layout(nodes, tree->len));
  }
}

/* Two leaves between two wide families. */
static void test_even_spread(void) {
  TidyNode nodes[] = {{1, 4, 1}, {5, 1, 1}, {0, 0, 1}, {0, 0, 1}, {6, 1, 1}, {0, 0, 9}, {0, 0, 9}};
  g_assert_cmpfloat_with_epsilon(tidy_layout(nodes, G_N_ELEMENTS(nodes)), 18, SLACK);
  for (guint i = 2; i <= 4; i++)
    g_assert_cmpfloat_with_epsilon(nodes[i].centre - nodes[i - 1].centre, 3, SLACK);
}

static void test_deep(void) {
  enum { DEPTH = 300000 };
  g_autofree TidyNode *nodes = g_new(TidyNode, DEPTH);
  for (guint i = 0; i < DEPTH; i++)
    nodes[i] = (TidyNode){i + 1, i + 1 < DEPTH, 5};
  g_assert_cmpfloat_with_epsilon(tidy_layout(nodes, DEPTH), 5, SLACK);
}

static double turn(Point a, Point b, Point c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static gboolean segments_cross(const Point *a, const Point *b) {
  return turn(a[0], a[1], b[0]) * turn(a[0], a[1], b[1]) < -SLACK &&
         turn(b[0], b[1], a[0]) * turn(b[0], b[1], a[1]) < -SLACK;
}

static gboolean segment_meets(const Point *segment, const Shape *shape) {
  if (shape->kind == SHAPE_BOX) {
    Rect box = shape->box;
    Point down[] = {{box.x, box.y}, {rect_right(box), rect_bottom(box)}};
    Point up[] = {{box.x, rect_bottom(box)}, {rect_right(box), box.y}};
    return rect_contains(box, segment[0]) || rect_contains(box, segment[1]) ||
           segments_cross(segment, down) || segments_cross(segment, up);
  }
  for (guint i = 0; shape->kind == SHAPE_LINE && i + 1 < shape->n_points; i++)
    if (segments_cross(segment, &shape->points[i]))
      return TRUE;
  return FALSE;
}

static void check_clear(const Scene *part, const Shape *shape) {
  for (guint i = 0; i < part->shapes->len; i++) {
    const Shape *other = &g_array_index(part->shapes, Shape, i);
    if (other != shape && shape->kind == SHAPE_BOX && other->kind == SHAPE_BOX)
      g_assert_false(rect_overlaps(shape->box, other->box));
    for (guint k = 0; shape->kind == SHAPE_LINE && k + 1 < shape->n_points; k++)
      g_assert_false(segment_meets(&shape->points[k], other));
  }
}

/* Each card is a box whose stroke's width is its index, so that it can be found again. */
static void check_parts(const GPtrArray *parts, TreeRoom room, guint count) {
  g_autofree gboolean *seen = g_new0(gboolean, count);
  for (guint i = 0; i < parts->len; i++) {
    const Scene *part = parts->pdata[i];
    g_assert_cmpfloat(part->frame.width, <=, room.width);
    g_assert_cmpfloat(part->frame.height, <=, room.height);
    for (guint k = 0; k < part->shapes->len; k++) {
      const Shape *shape = &g_array_index(part->shapes, Shape, k);
      check_clear(part, shape);
      if (shape->pen.fill == INK_SHADE)
        seen[lround(shape->pen.width)] = TRUE;
    }
  }
  for (guint i = 0; i < count; i++)
    g_assert_true(seen[i]);
}

static void test_parts(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(11);
  guint all_references = 0;
  for (guint round = 0; round < 80; round++) {
    g_autoptr(GArray) tree = random_tree(random, 1 + 2 * round);
    g_autoptr(GPtrArray) scenes = g_ptr_array_new_with_free_func((GDestroyNotify)scene_free);
    g_autofree TreeCard *cards = g_new(TreeCard, tree->len);
    for (guint i = 0; i < tree->len; i++) {
      TidyNode node = g_array_index(tree, TidyNode, i);
      cards[i] = (TreeCard){scene_new(TYPEFACE_SANS), node.first_child, node.n_children};
      cards[i].card->frame = (Rect){0, 0, node.breadth, g_rand_double_range(random, 8, 60)};
      scene_box(cards[i].card, cards[i].card->frame, 0, (Pen){INK_SHADE, .width = i});
      g_ptr_array_add(scenes, cards[i].card);
    }
    TreeRoom room = {g_rand_double_range(random, 180, 500), 400, round % 2 == 1};
    guint references = 0;
    g_autoptr(GPtrArray) parts = tree_parts(cards, room, &references);
    check_parts(parts, room, tree->len);
    g_assert_cmpuint(parts->len, >, references);
    all_references += references;
  }
  g_assert_cmpuint(all_references, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tree-layout/tidy", test_tidy);
  g_test_add_func("/tree-layout/even-spread", test_even_spread);
  g_test_add_func("/tree-layout/deep", test_deep);
  g_test_add_func("/tree-layout/parts", test_parts);
  return g_test_run();
}
