/* The nodes of a record that ask the reader for a move. */
#pragma once

#include "record/record.h"

/* With any value: the player to move there is to find a right move. */
#define PROPERTY_PROBLEM "XQ"

/* Whether the node is marked as a problem and has a move to find. */
gboolean node_is_problem(const Node *node);
/* Whether its comment and marks pose a question: those of a problem do, and so do those of the
 * start, unless they open a running commentary. */
gboolean node_states_question(const Node *node);
