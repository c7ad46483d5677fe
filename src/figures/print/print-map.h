/* The map of a game's starts on paper: the window's picture, full or blank, with a key; or a row
 * for each start. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/stack.h"

enum { MAP_MOST_PRINTED_STARTS = 40000, MAP_MOST_LISTED_STARTS = 1000000 };

/* Gives the stack's printout its plain table, or its picture, as the format asks. */
gboolean stack_map(Stack *stack, PrintJob *job, const PrintOptions *options, GError **error);
