/* The analysis report: the title and the rules, the annotated game, its graph and table, and the
 * position with its verdict, best play and every move. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/print-options.h"

/* On pages, or on one long sheet if the format has no pages. */
Printout *report_printout(PrintJob *job, const PrintOptions *options, GError **error);
