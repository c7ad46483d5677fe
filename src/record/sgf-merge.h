/* A node of a record may gather several nodes of a file, whose properties together are not SGF. */
#pragma once

#include "record/collection.h"

/* Leaves each property once: lists are united and texts joined. Of values that exclude each other
 * the first stays, with a warning in `notes`. */
void sgf_merge_properties(Node *node, Collection *notes);
