/* The strip of winning and losing heaps for print: rows of cells, arrows from one heap to those
 * that its label rests on, and a bracket under the first period. */
#pragma once

#include "analysis/labelling.h"
#include "figures/print/stack.h"

/* A longer strip shows its beginning and the heaps before the one that it explains. */
enum { STRIP_MOST_HEAPS = 201 };

/* The arrows leave `heap`. With `legend`, the letters and that heap's label are explained. */
void stack_strip(Stack *stack, const Labelling *labelling, int heap, gboolean legend);

/* A row for each heap below `count`: its label, and a winning move. */
PlainTable *strip_plain_table(const Labelling *labelling, int count);
