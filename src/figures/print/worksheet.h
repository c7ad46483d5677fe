/* The worksheet: problems drawn by lot or taken from the person's record, and their key. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/print-options.h"

enum { WORKSHEET_MOST_PROBLEMS = 100, WORKSHEET_MOST_VARIANTS = 40 };

/* With fewer problems than were asked for it leaves a remark on the job. It refuses if there are
 * none, or if the monitor stops it, since the choice would then depend on the clock. */
Printout *worksheet_printout(PrintJob *job, const PrintOptions *options, GError **error);
