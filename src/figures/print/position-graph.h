/* Every position of a small game, in a line, with an arrow for each move. Moves run one way unless
 * they repeat a position. The winning ones arch on one side and the rest on the other, so that no
 * arrow crosses a position. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/stack.h"

enum { GRAPH_MOST_POSITIONS = 30, GRAPH_MOST_MOVES = 120 };

/* From the job's position, whose rules must have write_position. */
gboolean stack_position_graph(Stack *stack, PrintJob *job, gboolean legend, GError **error);

/* As the rules write it, but "3, 2" for "3 2", which in small type reads as one number. */
char *position_node_name(const Position *position);
