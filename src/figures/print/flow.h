/* Sets blocks one under another on A4 pages, or on one sheet as long as it needs to be. Lengths
 * are in points. */
#pragma once

#include "scene/document.h"

#define PAGE_WIDTH (210 * POINTS_PER_MM)
#define PAGE_HEIGHT (297 * POINTS_PER_MM)
#define PAGE_MARGIN (20 * POINTS_PER_MM)
#define FLOW_WIDTH (PAGE_WIDTH - 2 * PAGE_MARGIN)

#define STYLE_BODY ((TextStyle){10, INK_TEXT})
#define STYLE_NOTE ((TextStyle){8.5, INK_MUTED})

typedef struct Flow Flow;

Flow *flow_new(const char *title, Typeface face, gboolean paginated);
/* Numbers the pages, and frees the flow. */
Document *flow_finish(Flow *flow);

Typeface flow_face(const Flow *flow);

/* Makes sure that `height` is free, on a new page if need be, and returns all that is free. */
double flow_reserve(Flow *flow, double height);
void flow_space(Flow *flow, double height);

/* A heading is set together with the next block, so that it never ends a page. */
void flow_heading(Flow *flow, const char *text);
void flow_paragraph(Flow *flow, TextStyle style, const char *text);
/* Centres the scene's frame, and shrinks a scene that no page could hold. */
void flow_figure(Flow *flow, const Scene *figure);

/* Wraps a paragraph to the width of a block's frame, under what it holds, and extends the frame. */
void block_add_paragraph(Scene *block, TextStyle style, const char *text);
/* The same for a figure, which is scaled and centred. */
void block_add_figure(Scene *block, const Scene *figure, double scale);
/* An empty scene of no height for the two functions above. */
Scene *block_new(Typeface face, double width);
