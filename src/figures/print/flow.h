/* Sets blocks one under another on pages, or on one sheet as long as it needs to be. Lengths
 * are in points. */
#pragma once

#include "figures/print/print-options.h"

/* Of A4. The text is as wide on Letter, whose side margins are wider. */
#define PAGE_WIDTH (210 * POINTS_PER_MM)
#define PAGE_HEIGHT (297 * POINTS_PER_MM)
#define PAGE_MARGIN (20 * POINTS_PER_MM)
#define FLOW_WIDTH (PAGE_WIDTH - 2 * PAGE_MARGIN)

#define FLOW_LEADING 1.45
#define STYLE_BODY ((TextStyle){10, INK_TEXT})
#define STYLE_NOTE ((TextStyle){8.5, INK_MUTED})

typedef struct Flow Flow;

/* On A4. */
Flow *flow_new(const char *title, Typeface face, gboolean paginated);
/* In the typeface and on the paper of the options; paginated if their format has pages. */
Flow *flow_new_for(const char *title, const PrintOptions *options);
/* Numbers the pages, and frees the flow. */
Printout *flow_finish(Flow *flow);

Typeface flow_face(const Flow *flow);

/* Makes sure that `height` is free, on a new page if need be, and returns all that is free. */
double flow_reserve(Flow *flow, double height);
void flow_space(Flow *flow, double height);

/* Starts a new page. The pages from here on are numbered afresh, under their own title. */
void flow_new_part(Flow *flow, const char *title);

/* The large title of a printout or a part, with a bookmark and a rule under it. `subtitles` ends
 * with NULL, and its empty strings are passed over. */
void flow_title(Flow *flow, const char *title, const char *const *subtitles);
/* A bookmark of what is set next; titles have level 0 and headings 1. */
void flow_bookmark(Flow *flow, const char *title, guint level);
/* The same for what is `y` down the current page. */
void flow_bookmark_at(Flow *flow, const char *title, guint level, double y);

/* A heading has a bookmark. It is set together with the next block, so it never ends a page. */
void flow_heading(Flow *flow, const char *text);
/* Aligned left. It may run over pages, and each line break in it starts a new paragraph. */
void flow_paragraph(Flow *flow, TextStyle style, const char *text);

/* Sets a figure at the right. Lines of text run beside it, and anything else goes below. */
void flow_float(Flow *flow, const Scene *figure);
/* Goes below the figure of flow_float(). */
void flow_clear(Flow *flow);
/* For prose.h and galley.h: takes a line of this height and returns its box, on the page
 * flow_page(). The line goes to a new page unless `needed` is free. */
Rect flow_line(Flow *flow, double height, double needed);
Scene *flow_page(const Flow *flow);

/* Centres the scene's frame, and shrinks a scene that no page could hold. */
void flow_figure(Flow *flow, const Scene *figure);

/* Wraps a paragraph to the width of a block's frame, under what it holds, and extends the frame. */
void block_add_paragraph(Scene *block, TextStyle style, const char *text);
/* The same for a figure, which is scaled and centred. */
void block_add_figure(Scene *block, const Scene *figure, double scale);
/* An empty scene of no height for the two functions above. */
Scene *block_new(Typeface face, double width);
