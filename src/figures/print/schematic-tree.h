/* A tree in outline, as narrow as a column: a row for each move, with a few of its branches, an
 * ellipsis for the rest and their number. Under it stands the number of games. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/stack.h"

/* Of the job's strategy if the options ask for that, and else of every move from its position. */
gboolean stack_schematic_tree(Stack *stack, PrintJob *job, const PrintOptions *options,
                              GError **error);
