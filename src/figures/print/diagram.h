/* One position for print: the game's board figure, cropped to its ink, with an optional caption. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/print-options.h"

Printout *diagram_printout(PrintJob *job, const PrintOptions *options, GError **error);

/* Adds the verdict with its symbol to a block of flow.h, and under it whose move it is and any
 * zugzwang, all centred. `size` is that of the verdict's type. */
void block_add_verdict(Scene *block, const SolvedLine *solved, double size);
