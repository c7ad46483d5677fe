/* The kind of export "handbook": a strategy as a document to play from, with its start, its terms,
 * its rule in words, and its exceptions in the order in which a player looks them up. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/print-options.h"

/* Without a strategy, the job's record is taken as one. */
Printout *handbook_printout(PrintJob *job, const PrintOptions *options, GError **error);
