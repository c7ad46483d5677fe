/* The nodes of an SGF game as a tree in which every node but the root is one move. */
#pragma once

#include "record/collection.h"
#include "record/sgf-scanner.h"

/* Reads to the end of the game, or of its sound part. `root` holds the properties of the first
 * node, which it takes out. Warnings go to `notes`. */
Record *sgf_tree_read(SgfScanner *scanner, const Line *start, GArray *root, Collection *notes);
