/* Stepping through a move tree. */
#pragma once

#include "record/node.h"

typedef enum {
  STEP_BACK,
  STEP_FORWARD,
  STEP_START,
  STEP_END,
  STEP_PREVIOUS_FORK,
  STEP_NEXT_FORK,
  STEP_PREVIOUS_VARIATION,
  STEP_NEXT_VARIATION,
} Step;

/* Where a step from `node` leads, or NULL if nowhere. `path` holds the nodes of the line to follow,
 * from the root through `node` to its end. */
const Node *step_from(const Node *node, const GPtrArray *path, Step step);
