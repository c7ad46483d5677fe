#include "analysis/twins.h"

struct Twins {
  GHashTable *rings; /* Node → the next Node of its class */
};

Twins *twins_new(const Record *record) {
  Twins *twins = g_new(Twins, 1);
  twins->rings = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) latest =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  /* No position comes twice in one line, so the search starts at the first fork. */
  Node *top = record->root;
  while (top->first_child && !node_is_fork(top))
    top = top->first_child;
  for (Node *node = top; node; node = node_next_in(node, top)) {
    if (node->is_void)
      continue;
    Position *key = position_canonical(node->position);
    Node *before = g_hash_table_lookup(latest, key);
    g_hash_table_insert(latest, key, node);
    if (!before)
      continue;
    Node *first = g_hash_table_lookup(twins->rings, before);
    g_hash_table_insert(twins->rings, node, first ? first : before);
    g_hash_table_insert(twins->rings, before, node);
  }
  return twins;
}

void twins_free(Twins *twins) {
  g_hash_table_unref(twins->rings);
  g_free(twins);
}

const Node *twins_next(const Twins *twins, const Node *node) {
  return g_hash_table_lookup(twins->rings, node);
}
