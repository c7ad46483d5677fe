#include "figures/print/report-diagrams.h"

#include "record/markup.h"
#include "record/question.h"

/* In moves: a reader follows a few without a board. */
enum { LEAST_SPACING = 3, MOST_SPACING = 12, DIAGRAMS_OF_A_LONG_GAME = 5 };
/* Marks on more positions than this, and on over one in so many, just point at each move. */
enum { FEW_MARKED = 3, MOVES_PER_MARKED = 8 };

static gboolean has_marks(const Node *node) {
  g_autoptr(GArray) marks = node_marks(node);
  return !node->is_void && marks->len > 0;
}

/* A comment speaks of "A" and "B", which only the board explains. */
static gboolean has_labels(const Node *node) {
  g_autoptr(GArray) marks = node_marks(node);
  for (guint i = 0; i < marks->len; i++)
    if (g_array_index(marks, NodeMark, i).kind == MARK_LABEL)
      return !node->is_void;
  return FALSE;
}

static gboolean marks_few(const Node *root) {
  guint nodes = 0, marked = 0;
  for (const Node *node = root; node; node = node_next_in(node, root)) {
    nodes++;
    marked += has_marks(node) ? 1 : 0;
  }
  return marked <= MAX(FEW_MARKED, nodes / MOVES_PER_MARKED);
}

/* The reader knows the start, with a diagram or without. */
static void add_if_apart(GHashTable *chosen, const Node *node, guint spacing) {
  const Node *before = node, *after = node;
  for (guint i = 1; i < spacing; i++) {
    before = before->parent;
    after = after ? after->first_child : NULL;
    if (!before || !before->parent || g_hash_table_contains(chosen, before) ||
        g_hash_table_contains(chosen, after))
      return;
  }
  g_hash_table_add(chosen, (gpointer)node);
}

GHashTable *report_choose_diagrams(const Record *record, const GArray *annotation,
                                   gboolean with_end) {
  GHashTable *chosen = g_hash_table_new(NULL, NULL);
  Node *root = record->root, *end = node_ancestor(node_line_end(root), annotation->len);
  gboolean keeps_marked = marks_few(root);
  if (line_is_set_up(record->start) || has_marks(root))
    g_hash_table_add(chosen, root);
  if (with_end && end != root)
    g_hash_table_add(chosen, end);
  for (Node *node = root; node; node = node_next_in(node, root))
    if (node_is_problem(node) || (keeps_marked ? has_marks(node) : has_labels(node)))
      g_hash_table_add(chosen, node);

  guint spacing = CLAMP(annotation->len / DIAGRAMS_OF_A_LONG_GAME, LEAST_SPACING, MOST_SPACING);
  for (const Node *node = root; node && node != end; node = node->first_child)
    if (node->depth > 0 &&
        g_array_index(annotation, AnnotatedMove, node->depth - 1).judgement == JUDGEMENT_MISTAKE)
      add_if_apart(chosen, node, spacing);
  for (const Node *node = root; node; node = node->first_child)
    if (has_marks(node))
      add_if_apart(chosen, node, spacing);
  for (const Node *node = root; node; node = node_next_in(node, root))
    if (!node->first_child && has_marks(node))
      add_if_apart(chosen, node, spacing);
  return chosen;
}
