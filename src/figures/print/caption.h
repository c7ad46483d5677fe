/* What stands under a printed board: centred lines of text, and the legend of its signs. Each
 * function adds to a block whose frame starts at the origin, and extends the frame. */
#pragma once

#include "figures/print/print-board.h"

/* Lines of about one length within `style.room`, so that the last is not a lone word. */
GStrv caption_wrap(Typeface face, TextStyle style, const char *text);

void caption_add_text(Scene *block, TextStyle style, const char *text);
/* The signs that `printed` says a board has used, each with its meaning. */
void caption_add_legend(Scene *block, const Solution *solution, const PrintedBoard *printed,
                        double size);
/* The block as a figure: as wide as it, as tall as its ink, and BLEED larger on every side. */
Printout *caption_finish(const Scene *block, const char *title);

/* Keeps a viewer's smoothing from shaving the outermost lines. */
#define BLEED 0.5
