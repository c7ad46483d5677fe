#include "analysis/twins.h"

struct Twins {
  GHashTable *rings;  /* Node → the next Node of its class */
  GHashTable *latest; /* canonical Position → Node; NULL once the search is over */
  Node *top, *next;
};

Twins *twins_new(const Record *record) {
  /* No position comes twice in one line, so the search starts at the first fork. */
  Node *top = record->root;
  while (top->first_child && !node_is_fork(top))
    top = top->first_child;
  Twins *twins = g_new(Twins, 1);
  *twins = (Twins){
      g_hash_table_new(NULL, NULL),
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL),
      top, top};
  return twins;
}

static void join_ring(Twins *twins, Node *node) {
  Position *key = position_canonical(node->position);
  Node *before = g_hash_table_lookup(twins->latest, key);
  g_hash_table_insert(twins->latest, key, node);
  if (!before)
    return;
  Node *first = g_hash_table_lookup(twins->rings, before);
  g_hash_table_insert(twins->rings, node, first ? first : before);
  g_hash_table_insert(twins->rings, before, node);
}

gboolean twins_search(Twins *twins, guint nodes) {
  for (; twins->next && nodes > 0; nodes--, twins->next = node_next_in(twins->next, twins->top))
    if (!twins->next->is_void)
      join_ring(twins, twins->next);
  if (!twins->next)
    g_clear_pointer(&twins->latest, g_hash_table_unref);
  return twins->next != NULL;
}

void twins_free(Twins *twins) {
  g_clear_pointer(&twins->latest, g_hash_table_unref);
  g_hash_table_unref(twins->rings);
  g_free(twins);
}

const Node *twins_next(const Twins *twins, const Node *node) {
  return g_hash_table_lookup(twins->rings, node);
}
