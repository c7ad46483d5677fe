#include "record/question.h"

gboolean node_is_problem(const Node *node) {
  return node_values(node, PROPERTY_PROBLEM) && !node->is_void && !position_is_over(node->position);
}

gboolean node_states_question(const Node *node) {
  if (node_is_problem(node))
    return TRUE;
  if (node->parent)
    return FALSE;
  for (const Node *later = node->first_child; later; later = node_next_in(later, node))
    if (node_values(later, PROPERTY_COMMENT))
      return FALSE;
  return TRUE;
}
