/* Setting the pages of a worksheet. */
#pragma once

#include "analysis/problems/problem.h"
#include "figures/print/flow.h"
#include "figures/print/print-job.h"

typedef struct {
  const GPtrArray *problems; /* Problem, explained; at least one */
  GameParts (*parts_of)(const Game *game);
  const PrintOptions *options;
  const char *label;        /* tells which key belongs to which sheet */
  const char *instructions; /* the teacher's; may be empty */
  const char *note;         /* for the teacher, on the key; or NULL */
} Worksheet;

/* It reads only the line, the task, the depth, the wording and the question of a problem, so it
 * cannot give an answer away. */
void flow_problems(Flow *flow, const Worksheet *sheet, const char *title);
void flow_key(Flow *flow, const Worksheet *sheet, const char *title);
