/* The analysis report: the rules, the position and its verdict, every move, best play, and the game
 * so far with each move judged. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/print-options.h"

/* On A4 pages, or on one long sheet if the format has no pages. */
Document *report_document(PrintJob *job, const PrintOptions *options, GError **error);
