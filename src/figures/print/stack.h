/* The pieces of a long figure, one under another on pages that are cropped to their ink, or on one
 * such sheet. Lengths are in points. */
#pragma once

#include "figures/print/print-options.h"

typedef struct {
  Printout *printout; /* not owned */
  Typeface face;
  double width, page_height;
  gboolean paginated;
} Stack;

/* For a figure of the chosen width, whose pages would fit on A4 or Letter. */
Stack stack_new(Printout *printout, const PrintOptions *options);

/* The height that is free on the last page; without pages, a whole page's. */
double stack_room(const Stack *stack);

/* Centres the piece's frame `gap` below the last piece, or on a new page if it does not fit. */
void stack_add(Stack *stack, const Scene *piece, double gap);

/* A sentence or two in small type, as wide as the widest piece where that is enough to read. */
void stack_add_note(Stack *stack, const char *text, double gap);
/* The author's own words, in larger type. */
void stack_add_caption(Stack *stack, const char *text);

/* Adds a sentence to a legend, if it holds. */
void legend_say_if(GString *legend, gboolean holds, const char *sentence);

/* Crops the pages. Refuses a single sheet that is too long to use, and adds `advice`, a translated
 * sentence, to the message. */
gboolean stack_finish(Stack *stack, const char *advice, GError **error);
