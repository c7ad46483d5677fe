/* The nodes of a record that hold the same position, reached in another order, or symmetric ones.
 * Valid until the tree changes shape. */
#pragma once

#include "record/record.h"

typedef struct Twins Twins;

/* It knows of no twins until twins_search() has found them. */
Twins *twins_new(const Record *record);
/* Looks at so many more nodes. Returns whether any are left. */
gboolean twins_search(Twins *twins, guint nodes);
void twins_free(Twins *twins);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Twins, twins_free)

/* The next node of the same class, or NULL if it is alone. Going on leads round to `node`. */
const Node *twins_next(const Twins *twins, const Node *node);
/* Whether the node's position has stood before in its own line. twins_next() then leads to the
 * first time, and not round. */
gboolean twins_is_repeat(const Twins *twins, const Node *node);
