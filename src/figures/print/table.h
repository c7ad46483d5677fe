/* The kind of export "table": the values of moves as a list or a grid, the strip of winning and
 * losing heaps, a handbook, or the sage's result. Each fills the printout's plain table too. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/print-options.h"

/* In a picture; CSV and `tabular` hold every row. */
enum { TABLE_MOST_ROWS = 3000 };

Printout *table_printout(PrintJob *job, const PrintOptions *options, GError **error);
