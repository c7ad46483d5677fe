#include "analysis/twins.h"

struct Twins {
  GHashTable *rings;  /* Node → the next Node of its class */
  GHashTable *latest; /* canonical Position → Node; NULL once the search is over */
  Node *top, *next;
  guint fork_depth;
  /* Where positions may repeat. */
  GHashTable *repeats; /* Node → the first Node of its line with that position */
  GHashTable *firsts;  /* Position → such a Node, of the line at hand or one that is passed */
  GPtrArray *line;     /* the Nodes down to the last that was looked at */
};

Twins *twins_new(const Record *record) {
  /* Twins are in different lines, so none is above the first fork. */
  Node *top = record->root;
  while (top->first_child && !node_is_fork(top))
    top = top->first_child;
  guint fork_depth = top->depth;
  if (record->game->may_repeat)
    top = record->root;
  Twins *twins = g_new(Twins, 1);
  *twins = (Twins){
      g_hash_table_new(NULL, NULL),
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL),
      top,
      top,
      fork_depth,
      g_hash_table_new(NULL, NULL),
      g_hash_table_new(position_hash, position_equal),
      g_ptr_array_new()};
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

static gboolean note_repeat(Twins *twins, Node *node) {
  if (!node->position->game->may_repeat)
    return FALSE;
  g_ptr_array_set_size(twins->line, (gint)node->depth);
  g_ptr_array_add(twins->line, node);
  Node *first = g_hash_table_lookup(twins->firsts, node->position);
  gboolean repeats =
      first && first->depth < node->depth && twins->line->pdata[first->depth] == first;
  if (repeats)
    g_hash_table_insert(twins->repeats, node, first);
  else
    g_hash_table_insert(twins->firsts, node->position, node);
  return repeats;
}

gboolean twins_search(Twins *twins, guint nodes) {
  for (; twins->next && nodes > 0; nodes--, twins->next = node_next_in(twins->next, twins->top))
    if (!twins->next->is_void && !note_repeat(twins, twins->next) &&
        twins->next->depth >= twins->fork_depth)
      join_ring(twins, twins->next);
  if (!twins->next)
    g_clear_pointer(&twins->latest, g_hash_table_unref);
  return twins->next != NULL;
}

void twins_free(Twins *twins) {
  g_clear_pointer(&twins->latest, g_hash_table_unref);
  g_hash_table_unref(twins->rings);
  g_hash_table_unref(twins->repeats);
  g_hash_table_unref(twins->firsts);
  g_ptr_array_unref(twins->line);
  g_free(twins);
}

const Node *twins_next(const Twins *twins, const Node *node) {
  return g_hash_table_lookup(twins_is_repeat(twins, node) ? twins->repeats : twins->rings, node);
}

gboolean twins_is_repeat(const Twins *twins, const Node *node) {
  return g_hash_table_contains(twins->repeats, node);
}
