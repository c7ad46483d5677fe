#include "analysis/sweep.h"

Sweep sweep_start(const Record *record, const GPtrArray *path) {
  return (Sweep){record, path, path->pdata[path->len - 1]};
}

static void advance(Sweep *sweep) {
  const Node *root = sweep->record->root;
  if (!sweep->in_tree && sweep->next != root) {
    sweep->next = sweep->next->parent;
    return;
  }
  sweep->in_tree = TRUE;
  do
    sweep->next = node_next_in(sweep->next, root);
  while (sweep->next && path_holds(sweep->path, sweep->next));
}

const Position *sweep_next(Sweep *sweep) {
  while (sweep->next) {
    const Node *node = sweep->next;
    advance(sweep);
    if (!node->is_void)
      return node->position;
  }
  return NULL;
}
