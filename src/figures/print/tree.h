/* The kind of export "tree": a record's variations, the game tree, a strategy or a proof, with
 * small boards or the names of moves as nodes. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/print-options.h"

/* A larger tree is refused before it is solved. */
enum { TREE_MOST_MOVES = 3000, TREE_MOST_DEPTH = 99 };

Printout *tree_printout(PrintJob *job, const PrintOptions *options, GError **error);

/* Not every tree has such a form. */
gboolean tree_is_schematic(const PrintOptions *options);
