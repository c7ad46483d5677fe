/* Lines of text and figures that are gathered first and then broken into the columns of pages, as a
 * book is made up. A figure that does not fit heads the next column while the text goes on, so it
 * leaves no hole, and the last columns are made about equally long. Lengths are in points. */
#pragma once

#include "figures/print/flow.h"

typedef struct Galley Galley;

Galley *galley_new(Typeface face, guint columns);
void galley_free(Galley *galley);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Galley, galley_free)

Typeface galley_face(const Galley *galley);
/* Of a column. */
double galley_width(const Galley *galley);

/* Adds a line to the paragraph, and returns the galley's scene to draw it in. */
Scene *galley_add_line(Galley *galley, double height);
void galley_end_paragraph(Galley *galley, double gap);
/* Takes a block as wide as a column and well under a page high. `bookmark` may be NULL. A figure
 * that `leads` the text after it, as a problem does its answer, moves back rather than on. */
void galley_add_figure(Galley *galley, Scene *block, const char *bookmark, gboolean leads);

void flow_galley(Flow *flow, const Galley *galley);
