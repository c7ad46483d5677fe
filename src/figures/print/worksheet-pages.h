/* Setting the pages of a worksheet. */
#pragma once

#include "analysis/problems/problem.h"
#include "figures/print/flow.h"

typedef struct {
  const GPtrArray *problems; /* Problem, explained; at least one */
  const BoardFigure *figure;
  const ProblemMethod *method; /* or NULL */
  const PrintOptions *options;
  const char *note; /* for the teacher, on the key; or NULL */
} Worksheet;

/* It reads only the line, the task, the depth and the question of a problem, so it cannot give an
 * answer away. */
void flow_problems(Flow *flow, const Worksheet *sheet, const char *title);
void flow_key(Flow *flow, const Worksheet *sheet, const char *title);
