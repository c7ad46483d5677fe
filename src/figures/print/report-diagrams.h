/* Which positions of a record get a diagram in its report. */
#pragma once

#include "figures/print/print-job.h"

/* The set of nodes. It always has a start that is set up, the problems, the positions with labels,
 * and the end of the main line if `with_end`; and all marked positions, where the author marks few.
 * Then come the turning points of the main line, its other marked positions, and the marked ends
 * of variations, each unless a position a few moves away is shown.
 * `annotation` is of the main line. */
GHashTable *report_choose_diagrams(const Record *record, const GArray *annotation,
                                   gboolean with_end);
