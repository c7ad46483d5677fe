/* The kind of export "table": the values of moves as a list or a grid, the strip of winning and
 * losing heaps, a handbook, or the sage's result. Each fills the document's plain table too. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/print-options.h"

/* In a picture; CSV and `tabular` hold every row. */
enum { TABLE_MOST_ROWS = 3000 };

Document *table_document(PrintJob *job, const PrintOptions *options, GError **error);
