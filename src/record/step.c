#include "record/step.h"

/* The nearest fork in a direction, or else the end of the path. */
static const Node *nearest_fork(const Node *node, const GPtrArray *path, int direction) {
  for (gint64 depth = (gint64)node->depth + direction; depth >= 0 && depth < path->len;
       depth += direction) {
    node = path->pdata[depth];
    if (node_is_fork(node))
      break;
  }
  return node;
}

static const Node *destination(const Node *node, const GPtrArray *path, Step step) {
  switch (step) {
  case STEP_BACK:
    return node->parent;
  case STEP_FORWARD:
    return path->pdata[MIN(node->depth + 1, path->len - 1)];
  case STEP_START:
    return path->pdata[0];
  case STEP_END:
    return path->pdata[path->len - 1];
  case STEP_PREVIOUS_FORK:
    return nearest_fork(node, path, -1);
  case STEP_NEXT_FORK:
    return nearest_fork(node, path, 1);
  case STEP_PREVIOUS_VARIATION:
    return node->previous;
  case STEP_NEXT_VARIATION:
    return node->next;
  }
  g_return_val_if_reached(NULL);
}

const Node *step_from(const Node *node, const GPtrArray *path, Step step) {
  const Node *reached = destination(node, path, step);
  return reached == node ? NULL : reached;
}
