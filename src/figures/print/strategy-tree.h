/* The winner's strategy as exam solutions draw it: one move of the winner and every reply of the
 * loser, growing to the right, with positions as nodes and the mover's name over each level. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/stack.h"

/* From the job's position, whose rules must have write_position. Without a depth in the options it
 * goes as deep as fits one page. It refuses a position that has no proved winner. */
gboolean stack_strategy_tree(Stack *stack, PrintJob *job, const PrintOptions *options,
                             GError **error);
