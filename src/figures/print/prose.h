/* Running text in mixed styles, set into a flow line by line, so that it passes a floating figure
 * and runs over pages. The cost is in proportion to the text. */
#pragma once

#include "figures/print/galley.h"

typedef struct Prose Prose;

/* Each level of `nesting`, up to a few, indents the text behind a thin rule. */
Prose *prose_new(Flow *flow, guint nesting);
/* The same for the columns of a galley. */
Prose *prose_new_in_galley(Galley *galley, guint nesting);
void prose_free(Prose *prose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prose, prose_free)

/* Adds words after a space. A line break starts a new paragraph, and a word that is longer than a
 * line is broken. */
void prose_add(Prose *prose, TextStyle style, const char *text);
/* Adds a label and a word that stay on one line, such as a move and its number. */
void prose_add_pair(Prose *prose, TextStyle label_style, const char *label, TextStyle style,
                    const char *word);
/* Ends the paragraph, if one is begun. More may follow. */
void prose_end(Prose *prose);
