#include "app/model/secrets.h"

Secrets secrets_new(void) {
  return (Secrets){.opened = g_hash_table_new(NULL, NULL)};
}

void secrets_clear(Secrets *secrets) {
  g_clear_pointer(&secrets->opened, g_hash_table_unref);
}

void secrets_survey(Secrets *secrets, const Record *record) {
  const Node *node = record->root;
  while (node && !node_is_problem(node))
    node = node_next_in(node, record->root);
  secrets->has_problems = node != NULL;
}

void secrets_pass(Secrets *secrets, const Node *node) {
  for (node = node->parent; node && secrets->has_problems; node = node->parent)
    if (node_is_problem(node))
      secrets_set_open(secrets, node, TRUE);
}

void secrets_set_open(Secrets *secrets, const Node *node, gboolean is_open) {
  if (is_open)
    g_hash_table_add(secrets->opened, (gpointer)node);
  else
    g_hash_table_remove(secrets->opened, node);
}

gboolean secrets_is_closed_problem(const Secrets *secrets, const Node *node) {
  return node_is_problem(node) && !g_hash_table_contains(secrets->opened, node);
}

gboolean secrets_allow_node(const Secrets *secrets, const Node *current, const Node *node) {
  if (secrets->hides_all || secrets_is_closed_problem(secrets, current))
    return node_ancestor(current, node->depth) == node;
  for (node = node->parent; node && secrets->has_problems; node = node->parent)
    if (secrets_is_closed_problem(secrets, node))
      return FALSE;
  return TRUE;
}
